/* Apart from the solver's other tests, because under the sanitizers it takes far longer than they do. */
#include "support/ludo_odds.h"

TEST(it_gives_the_reference_figures) {
    expect_ludo_odds(4, (Odds){{0.274379342, 0.256261745, 0.242026860, 0.227332053}, .moves = 69.956318});
}

/* Two tiles that poured into one place at once would lose some of it. */
TEST(any_number_of_workers_gives_the_same_odds_to_the_last_bit) {
    const Match *match = new_match(setup_of("turtludo", "players=3", 0));
    Odds alone, shared;
    assert_true(ludo_solve((const LudoRules *)match->book.rules, (const LudoState *)&match->state,
                           (Workers){1}, &alone));
    for (int workers = 2; workers <= 5; workers++) {
        assert_true(ludo_solve((const LudoRules *)match->book.rules, (const LudoState *)&match->state,
                               threads_as_workers(workers), &shared));
        assert_true(alone.moves == shared.moves && alone.win[0] == shared.win[0]);
    }
}
