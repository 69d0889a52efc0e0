/* A review's luck and mistakes add up to the result; and the chi-squared test. */
#include "support/numbers.h"

#include "analysis/plot.h"
#include "analysis/statistics.h"
#include "games/bola9/bola9.h"
#include "os/threads.h"

/* Enough for the tests to see an estimate's shape. */
static const Effort little = {2000, 30000};

static Match *finished(const char *game, const char *rules, uint64_t seed) {
    Match *match = new_match(setup_of(game, rules, seed));
    play_to_end(match);
    return match;
}

TEST(in_a_game_of_chance_luck_is_the_whole_story) {
    Match *match = finished("turtludo", "", 4);
    Review review = review_match(match, little, threads_as_workers(2));
    assert_true(review.exact);
    assert_int_equal(review.mistake_count, 0);
    assert_near(review.chances[0].win[0], 0.528650755, 1e-6);
    assert_near(review.chances[review.moves].win[match_winner(match)], 1, 0);
    assert_near(review.chances[0].win[0] + review.players[0].luck - review.players[1].luck,
                match_winner(match) == 0, 1e-6);
    assert_int_equal(review.players[0].rolls + review.players[1].rolls, match->moves);
    review_free(&review);
}

TEST(in_a_game_of_skill_the_mistakes_explain_the_result) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        Match *match = new_match(setup_of("bola9", "", seed));
        Advisor advisor = {.book = &match->book};
        ChoiceValues first = advisor_judge(&advisor, &match->state, 0);
        advisor_free_tables(&advisor);
        play_to_end(match);
        match->setup.seats[1] = SEAT_BEST; /* against whom mistakes are counted in balls */
        Review review = review_match(match, little, threads_as_workers(2));
        double lead = first.value[first.best];
        for (const Mistake *mistake = review.mistakes; mistake < review.mistakes + review.mistake_count;
             mistake++)
            lead += mistake->player == 0 ? -mistake_cost(mistake) : mistake_cost(mistake);
        const BolaState *state = (const BolaState *)&match->state;
        assert_near(lead, state->pocketed[0] - state->pocketed[1], 0);
        assert_true(review.mistake_count > 0 && review.players[0].luck == 0);
        review_free(&review);
    }
}

TEST(every_game_is_reviewed_alike_on_any_threads_and_left_as_it_was) {
    static Scene scene;
    for (const Game *const *game = every_game(); *game; game++) {
        Match *match = finished((*game)->id, "", 9);
        State end = match->state;
        Review one = review_match(match, little, threads_as_workers(1)),
               three = review_match(match, little, threads_as_workers(3));
        assert_memory_equal(&match->state, &end, sizeof end);
        assert_int_equal(one.moves, match->moves);
        assert_int_equal(one.mistake_count, three.mistake_count);
        for (int move = 0; move <= one.moves; move++)
            assert_near(one.chances[move].win[0], three.chances[move].win[0], 0);
        for (const Mistake *mistake = one.mistakes; mistake < one.mistakes + one.mistake_count; mistake++)
            assert_true(mistake_cost(mistake) > 3 * mistake->judgement.noise);
        plot_review(&one, match, LANG_EN, &scene);
        assert_false(scene.overflowed);
        review_free(&one);
        review_free(&three);
    }
}

TEST(play_outs_find_a_costly_choice) {
    Setup setup = setup_of("tesoros", "", 8);
    setup.seats[1] = SEAT_CPU;
    Match *match = new_match(setup);
    play_to_end(match);
    Review review = review_match(match, (Effort){20000, 200000}, threads_as_workers(2));
    assert_int_equal(review.mistake_count, 1);
    assert_int_equal(review.mistakes[0].move, 27);
    assert_false(review.mistakes[0].judgement.exact);
    assert_near(mistake_cost(&review.mistakes[0]), 0.099, 4 * review.mistakes[0].judgement.noise);
    review_free(&review);
}

TEST(a_game_with_no_moves_has_only_its_start) {
    for (const Game *const *game = every_game(); *game; game++) {
        Review review = review_match(new_match(setup_of((*game)->id, "", 1)), little, threads_as_workers(1));
        assert_int_equal(review.moves + review.chance_steps + review.choices, 0);
        assert_true(review.chances[0].win[0] > 0 && review.chances[0].win[0] < 1);
        review_free(&review);
    }
}

TEST(time_running_out_settles_the_chances) {
    Match *match = new_match(setup_of("bola9", "", 1));
    while (match_winner(match) == NOBODY) play_step(match);
    match_apply(match, ACTION_TIME_UP);
    Review review = review_match(match, little, threads_as_workers(1));
    assert_true(match->timed_out);
    assert_int_equal(review.choices, match->moves);
    assert_near(review.chances[review.moves].win[match_winner(match)], 1, 0);
    review_free(&review);
}

TEST(the_fair_die_test_is_exact_for_few_rolls) {
    assert_near(chi_squared_test((int[]){0, 0, 0, 0, 0, 0}, 6), 1, 0);
    assert_near(chi_squared_test((int[]){0, 0, 0, 0, 0, 1}, 6), 1, 1e-12);
    assert_near(chi_squared_test((int[]){0, 0, 3, 0, 0, 0}, 6), 6.0 / 216, 1e-12);
    assert_near(chi_squared_test((int[]){2, 1, 1, 1, 1, 0}, 6), 1 - 720.0 / 46656, 1e-12);
    assert_near(chi_squared_test((int[]){3, 3, 3, 3, 3, 3}, 6), 1, 1e-12);
}

TEST(the_fair_die_test_follows_the_curve_for_many_rolls) {
    /* Pearson's measure is 11.08 here, and tables give 11.07 for 5 %. */
    assert_near(chi_squared_test((int[]){123, 77, 105, 95, 100, 100}, 6), 0.05, 0.0005);
    assert_near(chi_squared_test((int[]){100, 100, 100, 100, 100, 100}, 6), 1, 1e-12);
    assert_near(chi_squared_test((int[]){12, 3, 6, 6, 6, 7}, 6),
                chi_squared_test((int[]){12, 3, 6, 6, 7, 7}, 6), 0.05);
}

TEST(the_chi_squared_test_holds_for_fewer_outcomes_and_far_into_the_tail) {
    assert_near(chi_squared_test((int[]){3, 0}, 2), 0.25, 1e-12);
    assert_near(chi_squared_test((int[]){60, 40}, 2), 0.0455, 1e-4);
    /* The tail has a closed form for 2 and for 4 degrees of freedom. Pearson's measure is 50, then 10. */
    assert_near(chi_squared_test((int[]){150, 50, 100}, 3) / exp(-25), 1, 1e-9);
    assert_near(chi_squared_test((int[]){30, 10, 20, 20, 20}, 5), 6 * exp(-5), 1e-12);
}
