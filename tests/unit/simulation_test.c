/* Simulations agree with reference figures and with real matches, however they are shared out. */
#include "support/numbers.h"

#include "analysis/plot.h"
#include "analysis/statistics.h"
#include "os/threads.h"

static Simulation *simulated(Setup setup, uint64_t skip, uint64_t games, int threads) {
    Simulation *simulation = simulation_new(&setup, skip, threads_as_workers(threads));
    simulation_play(simulation, games);
    return simulation;
}

TEST(it_agrees_with_the_reference_figures) {
    enum { GAMES = 100000 };
    static const struct {
        const char *game, *rules;
        Seat seat;
        double first, second, ties, moves;
    } references[] = {
        {"tesoros", "", SEAT_RANDOM, 0.5327, 0.4031, 0.0642, 35.42},
        {"tesoros", "", SEAT_CPU, 0.5223, 0.4131, 0.0646, 35.50},
        {"bola9", "", SEAT_CPU, 0.5807, 0.4193, 0.0000, 40.81},
        {"bola9", "", SEAT_RANDOM, 0.5183, 0.4806, 0.0010, 120.55},
        {"tesoros", "roll=two", SEAT_CPU, 0.5443, 0.4071, 0.0486, 27.37},
        {"bola9", "boost=2", SEAT_CPU, 0.5844, 0.4156, 0, 21.97},
    };
    for (int i = 0; i < COUNT(references); i++) {
        Setup setup = setup_of(references[i].game, references[i].rules, 5);
        setup.seats[0] = setup.seats[1] = references[i].seat;
        Simulation *simulation = simulated(setup, 0, GAMES, 2);
        const Tally *tally = &simulation->total;
        double within = 3 * sqrt(0.25 / GAMES);
        assert_near((double)tally->wins[0] / GAMES, references[i].first, within);
        assert_near((double)tally->wins[1] / GAMES, references[i].second, within);
        assert_near((double)tally->ties / GAMES, references[i].ties, within / 2);
        assert_near(tally_mean_moves(tally), references[i].moves, 0.03 + 3 * tally_mean_error(tally));
        simulation_free(simulation);
    }
}

/* Version 1.0.0 gave these counts. They must never change. */
TEST(seeds_play_as_they_did_before_the_lively_rules) {
    enum { GAMES = 200 };
    static const struct {
        const char *game, *rules;
        Seat seats[MAX_PLAYERS];
        uint64_t wins[MAX_PLAYERS];
        double moves;
    } promised[] = {
        {"turtludo", "", {SEAT_CPU, SEAT_CPU}, {108, 92}, 7566},
        {"turtludo",
         "players=4 six=pass goal=centre",
         {SEAT_CPU, SEAT_CPU, SEAT_CPU, SEAT_CPU},
         {61, 52, 53, 34},
         14616},
        {"tesoros", "", {SEAT_CPU, SEAT_RANDOM}, {107, 80}, 7051},
        {"tesoros", "overshoot=bounce", {SEAT_BEST, SEAT_CPU}, {104, 80}, 8062},
        {"bola9", "", {SEAT_RANDOM, SEAT_CPU}, {19, 181}, 14540},
        {"bola9", "bounces=5", {SEAT_CPU, SEAT_BEST}, {39, 112}, 22033},
    };
    for (int i = 0; i < COUNT(promised); i++) {
        Setup setup = setup_of(promised[i].game, promised[i].rules, 1);
        memcpy(setup.seats, promised[i].seats, sizeof setup.seats);
        Simulation *simulation = simulated(setup, 0, GAMES, 1);
        assert_memory_equal(simulation->total.wins, promised[i].wins, sizeof promised[i].wins);
        assert_near(GAMES * tally_mean_moves(&simulation->total), promised[i].moves, 1e-6);
        simulation_free(simulation);
    }
}

TEST(game_0_is_the_match_of_the_same_seed) {
    for (const Game *const *game = every_game(); *game; game++)
        for (uint64_t number = 0; number < 24; number++) {
            Setup setup = random_setup(*game, number);
            int limit = variant_find_role(&setup.variant, ROLE_MOVE_LIMIT);
            if (limit >= 0) setup.variant.value[limit] = min_int(setup.variant.value[limit], 100);
            if (number % 4 == 0) setup.seats[number / 4 % 2] = SEAT_BEST;
            Match *match = new_match(setup);
            play_to_end(match);
            Simulation *simulation = simulated(setup, 0, 1, 1);
            const Tally *tally = &simulation->total;
            assert_int_equal(tally->lengths[match->moves], 1);
            assert_int_equal(match_winner(match) == NOBODY ? tally->ties : tally->wins[match_winner(match)],
                             1);
            simulation_free(simulation);
        }
}

TEST(threads_and_batches_change_nothing) {
    for (const Game *const *game = every_game(); *game; game++) {
        Setup setup = random_setup(*game, 1);
        Simulation *whole = simulated(setup, 7, 1001, 1), *pieces = simulated(setup, 7, 3, 5);
        simulation_play(pieces, 998);
        assert_int_equal(whole->total.games, 1001);
        assert_memory_equal(&whole->total, &pieces->total, sizeof(Tally));
        simulation_free(whole);
        simulation_free(pieces);
    }
}

TEST(histograms_and_charts_hold_every_game) {
    static Scene scene;
    for (const Game *const *game = every_game(); *game; game++)
        for (uint64_t number = 0; number < 12; number++) {
            Simulation *simulation = simulated(random_setup(*game, number), 0, 1 + number * number * 3, 1);
            Histogram histogram = tally_histogram(&simulation->total, 20);
            double total = 0;
            for (int bin = 0; bin < histogram.count; bin++) total += histogram.share[bin];
            assert_in_range(histogram.count, 1, 20);
            assert_near(total, 1, 1e-9);
            plot_simulation(simulation, LANG_ES, &scene);
            assert_true(scene.shape_count > histogram.count && !scene.overflowed);
            simulation_free(simulation);
        }
}

TEST(wilsons_interval_is_the_textbooks) {
    assert_near(wilson_interval(81, 263).low, 0.2553, 5e-5);
    assert_near(wilson_interval(81, 263).high, 0.3662, 5e-5);
    assert_near(wilson_interval(0, 20).low, 0, 0);
    assert_near(wilson_interval(0, 20).high, 0.1611, 5e-5);
    assert_near(wilson_interval(20, 20).high, 1, 0);
}
