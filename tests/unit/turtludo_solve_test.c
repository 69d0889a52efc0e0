/* TurtLudo's exact odds, held to reference figures, to a plain solver and to simulation. */
#include "support/ludo_odds.h"

#include "analysis/advisor.h"
#include "analysis/simulation.h"
#include "games/turtludo/solve_sweeps.h"
#include "os/threads.h"

/* The classic options come before `roll`. */
enum { READINGS = 1 << LUDO_ROLL };

static Setup reading(int players, int bits) {
    Setup setup = setup_of("turtludo", "", (uint64_t)bits);
    setup.variant.players = players;
    for (int option = 0; option < LUDO_ROLL; option++) setup.variant.value[option] = bits >> option & 1;
    return setup;
}

TEST(it_gives_the_reference_figures) {
    expect_ludo_odds(2, (Odds){{0.528650755, 0.471349245}, .moves = 37.810570});
    expect_ludo_odds(3, (Odds){{0.349822825, 0.356938659, 0.293238516}, .moves = 54.039674});
}

/* The plain way, for two players: every step apart, in double precision, from the goal backward. */
typedef struct {
    double first_wins, moves;
} Outlook;
typedef Outlook Outlooks[LUDO_STEPS][LUDO_STEPS][2];

static Outlook mean_of_rolls(const LudoRules *rules, Outlooks outlooks, const LudoState *state) {
    Outlook mean = {0, 1};
    for (int action = 0; action < DIE_FACES; action++) {
        LudoState next = *state;
        ludo_mechanics.apply(rules, &next, action, NULL);
        Outlook then =
            next.won ? (Outlook){next.turn == 0, 0} : outlooks[next.step[0]][next.step[1]][next.turn];
        mean.first_wins += then.first_wins / DIE_FACES;
        mean.moves += then.moves / DIE_FACES;
    }
    return mean;
}

static double improve(const LudoRules *rules, Outlooks outlooks) {
    double change = 0;
    LudoState state;
    ludo_mechanics.start(rules, &state);
    for (int index = rules->goal * rules->goal * 2 - 1; index >= 0; index--) {
        int steps[] = {index / 2 / rules->goal, index / 2 % rules->goal};
        state.turn = index % 2;
        for (int player = 0; player < 2; player++) ludo_put(rules, &state, player, steps[player]);
        Outlook *outlook = &outlooks[steps[0]][steps[1]][state.turn];
        Outlook better = mean_of_rolls(rules, outlooks, &state);
        change =
            fmax(change, fabs(better.moves - outlook->moves) + fabs(better.first_wins - outlook->first_wins));
        *outlook = better;
    }
    return change;
}

TEST(it_agrees_with_a_plain_solver_all_through_a_game_under_every_reading) {
    static Outlooks outlooks;
    for (int bits = 0; bits < READINGS; bits++) {
        Match *match = new_match(reading(2, bits));
        while (improve((const LudoRules *)match->book.rules, outlooks) > 1e-8) continue;
        for (; !match_is_over(match); play_step(match)) {
            const LudoState *state = (const LudoState *)&match->state;
            Outlook plain = outlooks[state->step[0]][state->step[1]][state->turn];
            Odds odds = solved(match);
            assert_near(odds.win[0], plain.first_wins, 1e-6);
            assert_near(odds.moves, plain.moves, 1e-4);
        }
    }
}

TEST(simulation_agrees_for_three_players_under_every_reading) {
    enum { GAMES = 40000 };
    for (int bits = 0; bits < READINGS; bits++) {
        Setup setup = reading(3, bits);
        Odds odds = solved(new_match(setup));
        Simulation *simulation = simulation_new(&setup, 0, threads_as_workers(2));
        simulation_play(simulation, GAMES);
        for (int player = 0; player < 3; player++)
            assert_near((double)simulation->total.wins[player] / GAMES, odds.win[player],
                        4 * sqrt(0.25 / GAMES));
        assert_near(tally_mean_moves(&simulation->total), odds.moves,
                    4 * tally_mean_error(&simulation->total));
        simulation_free(simulation);
    }
}

TEST(three_players_odds_are_the_mean_of_those_after_each_roll) {
    Match *match = new_match(reading(3, 0));
    Advisor advisor = {.book = &match->book};
    for (; !match_is_over(match); play_step(match)) {
        if (match->moves % 16 != 0) continue;
        double mean = 0;
        for (int action = 0; action < DIE_FACES; action++) {
            State next = match->state;
            book_apply(&match->book, &next, action, NULL);
            Odds odds = advisor_odds(&advisor, &next, match->setup.seats, 0, 1);
            assert_true(odds.exact);
            mean += odds.win[1] / DIE_FACES;
        }
        assert_near(solved(match).win[1], mean, 1e-6);
    }
}

TEST(four_players_in_play_get_an_estimate) {
    Match *match = new_match(reading(4, 0));
    Odds odds = advisor_odds(&(Advisor){.book = &match->book}, &match->state, match->setup.seats, 1, 1);
    assert_false(odds.exact);
    assert_near(odds.win[0], 0.274379, 4 * sqrt(0.25 / odds.games));
}
