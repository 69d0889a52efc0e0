/* The dice that the grader chooses to bring about TurtLudo's captures. */
#include "support/games.h"

#include "engine/rubric.h"
#include "games/turtludo/turtludo.h"

/* Plays one game of the tour, and notes the steps of its captures from the rules' own events. */
static void play_on_tour(Match *match, Pool *visited, bool has_met[MAX_PLAYERS][LUDO_STEPS]) {
    enum { MOST_MOVES = 2000 };
    const Tour *tour = match->book.variant.game->rubric->tour;
    const LudoState *state = (const LudoState *)&match->state;
    for (int moves = 0; !match_is_over(match); moves++) {
        assert_true(moves < MOST_MOVES);
        LudoState before = *state;
        match_apply(match, tour->step(match->book.rules, state, visited));
        for (int player = 0; player < match->book.variant.players; player++) {
            if (before.step[player] == 0 || state->step[player] != 0) continue;
            has_met[player][before.step[player]] = true;
            has_met[before.turn][state->step[before.turn]] = true;
        }
    }
}

TEST(a_few_games_have_a_capture_on_every_step_of_every_colour) {
    enum { MOST_GAMES = 12 };
    static const char *const rules[] = {"players=4", "players=3", "players=2", "players=4 goal=centre"};
    for (int i = 0; i < COUNT(rules); i++) {
        Pool visited = {0};
        bool has_met[MAX_PLAYERS][LUDO_STEPS] = {{0}};
        Match *match = NULL;
        for (int games = 0;
             !match || !match->book.variant.game->rubric->tour->is_over(match->book.rules, &visited);
             games++) {
            assert_true(games < MOST_GAMES);
            match = new_match(setup_of("turtludo", rules[i], 1));
            play_on_tour(match, &visited, has_met);
        }
        for (int player = 0; player < match->book.variant.players; player++)
            for (int step = 1; step <= LUDO_RING; step++) assert_true(has_met[player][step]);
    }
}

TEST(with_no_captures_there_is_no_tour) {
    const Match *match = new_match(setup_of("turtludo", "capture=off", 1));
    assert_true(match->book.variant.game->rubric->tour->is_over(match->book.rules, &(Pool){0}));
}
