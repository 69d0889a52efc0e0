/* What the tests of TurtLudo's solver share. */
#pragma once

#include "games/turtludo/solve_sweeps.h"
#include "os/threads.h"
#include "support/numbers.h"

static inline Odds solved(const Match *match) {
    Odds odds;
    assert_true(ludo_solve((const LudoRules *)match->book.rules, (const LudoState *)&match->state,
                           threads_as_workers(2), &odds));
    return odds;
}

static inline void expect_ludo_odds(int players, Odds reference) {
    Setup setup = setup_of("turtludo", "", 0);
    setup.variant.players = players;
    Odds odds = solved(new_match(setup));
    for (int player = 0; player < MAX_PLAYERS; player++)
        assert_near(odds.win[player], reference.win[player], 1e-7);
    assert_near(odds.moves, reference.moves, 1e-5);
}
