/* The engine checks its callers: outside input is refused, and a programmer's mistake stops the program. */
#include "support/games.h"

#include "analysis/advisor.h"
#include "engine/appearance.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static void expect_refused(Match *match, int action) {
    int length = match->length;
    State state = match->state;
    assert_false(match_try(match, action));
    assert_int_equal(match->length, length);
    assert_memory_equal(&match->state, &state, sizeof state);
}

TEST(only_the_seeds_chance_and_an_offered_choice_are_allowed) {
    for (const Game *const *game = every_game(); *game; game++) {
        Match *match = new_match(random_setup(*game, 7));
        for (; !match_is_over(match); play_step(match)) {
            Step step = match_next_step(match);
            for (int action = -5; action < 25; action++) {
                bool offered = step.kind == STEP_CHOICE && action >= 0 && action < step.outcomes;
                if (action == ACTION_END_DECIDED) offered = match_is_decided(match);
                if (action_resigner(action) != NOBODY)
                    offered = (setup_people(&match->setup) & BIT(action_resigner(action))) &&
                              (step.opens_move || step.kind == STEP_CHOICE);
                if (offered || action == match_seeded_action(match))
                    assert_true(match_allows(match, action));
                else
                    expect_refused(match, action);
            }
        }
        for (int action = -5; action < 25; action++) expect_refused(match, action);
    }
}

TEST(time_is_up_only_when_the_clock_says_so) {
    Match *match = new_match(setup_of("bola9", "time=9", 1));
    match->clock.game = 8999;
    expect_refused(match, ACTION_TIME_UP);
    match->clock.game = 9000;
    assert_true(match_try(match, ACTION_TIME_UP));
    expect_refused(match, ACTION_TIME_UP);
}

static void roll_a_twenty(void) {
    match_apply(new_match(setup_of("turtludo", "", 1)), 19);
}

static void act_after_the_end(void) {
    Match *match = new_match(setup_of("turtludo", "", 1));
    play_to_end(match);
    match_apply(match, 0);
}

static void report_too_many_events(void) {
    Events events = {0};
    for (int i = 0; i <= MAX_EVENTS; i++) events_add(&events, (Event){0});
}

static void start_too_wide_a_grid(void) {
    static Grid grid;
    grid_start(&grid, GRID_PLAIN_WIDTH + 1, 1);
}

TEST(a_broken_invariant_stops_the_program) {
    static void (*const mistakes[])(void) = {roll_a_twenty, act_after_the_end, report_too_many_events,
                                             start_too_wide_a_grid};
    for (int i = 0; i < COUNT(mistakes); i++) {
        pid_t child = fork();
        if (child == 0) {
            close(STDERR_FILENO);
            mistakes[i]();
            _exit(0);
        }
        int status = 0;
        assert_int_equal(waitpid(child, &status, 0), child);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
    }
}

static bool decline(const void *rules, Text *why) {
    (void)rules;
    return refuse(why, "Not these.");
}

TEST(rules_that_a_solver_declines_get_estimates) {
    for (const char *const *id = (const char *const[]){"turtludo", "bola9", NULL}; *id; id++) {
        Setup setup = setup_of(*id, "", 1);
        Game game = *setup.variant.game;
        Solver solver = *game.solver;
        solver.accepts = decline;
        game.solver = &solver;
        setup.variant.game = &game;
        Match *match = new_match(setup);
        Text *why = TEXT(LANG_EN, TEXT_WORD);
        assert_null(book_solver(&match->book, why));
        assert_string_equal(why->chars, "Not these.");
        Advisor advisor = {&match->book, {50, 100000}};
        assert_false(
            advisor_odds(&advisor, &match->state, (Seat[MAX_PLAYERS]){SEAT_BEST, SEAT_BEST}, 1, 1).exact);
        if (variant_has_choices(&setup.variant))
            assert_false(advisor_judge(&advisor, &match->state, 1).exact);
    }
}
