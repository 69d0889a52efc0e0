/* TurtLudo's rules, each tried from a position that is set up for it. */
#include "support/games.h"

#include "engine/view/narrate.h"
#include "games/turtludo/turtludo.h"

static Match *match;
static LudoState *state;

/* Red is to roll, from these steps. */
static void position(const char *rules, int red, int blue) {
    match = new_match(setup_of("turtludo", rules, 1));
    state = (LudoState *)&match->state;
    const LudoRules *prepared = (const LudoRules *)match->book.rules;
    ludo_put(prepared, state, 0, red);
    ludo_put(prepared, state, 1, blue);
}

static void roll(int face) {
    match_apply(match, face - 1);
}

static void expect_place(int player, int step, int x, int y) {
    assert_int_equal(ludo_place(player, step).x * LUDO_CELL_UNITS, x);
    assert_int_equal(ludo_place(player, step).y * LUDO_CELL_UNITS, y);
}

TEST(the_track_has_the_given_coordinates) {
    static const int known[MAX_PLAYERS][7] = {{-280, 80, -280, 40, -40, 0, 1},
                                              {280, -80, 280, -40, 40, 0, 29},
                                              {-80, -280, -40, -280, 0, -40, 15},
                                              {80, 280, 40, 280, 0, 40, 43}};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        expect_place(player, 0, known[player][0], known[player][1]);
        expect_place(player, 1, known[player][2], known[player][3]);
        expect_place(player, 62, known[player][4], known[player][5]);
        expect_place(player, 63, 0, 0);
        assert_int_equal(ludo_ring_cell(player, 1), known[player][6]);
        for (int step = 1; step <= LUDO_RING; step++) {
            LudoPlace reds = ludo_place(0, ludo_ring_cell(player, step));
            expect_place(player, step, reds.x * LUDO_CELL_UNITS, reds.y * LUDO_CELL_UNITS);
        }
    }
    expect_place(0, 16, 0, -280);
    expect_place(0, 37, 40, 40);
    expect_place(0, 56, -240, 40);
}

TEST(rule_1_any_roll_leaves_the_start) {
    for (int face = 1; face <= 6; face++) {
        position("", 0, 0);
        roll(face);
        assert_int_equal(state->step[0], face);
    }
}

TEST(rule_2_a_roll_past_the_goal_bounces) {
    position("", 60, 0);
    roll(5);
    assert_int_equal(state->step[0], 59);
    position("overshoot=stay", 60, 0);
    roll(6);
    assert_int_equal(state->step[0], 60);
    assert_int_equal(state->turn, 0);
}

TEST(rule_3_landing_captures_and_passing_does_not) {
    position("", 27, 2);
    roll(3);
    assert_int_equal(state->step[1], 0);
    position("", 27, 2);
    roll(4);
    assert_int_equal(state->step[1], 2);
    position("", 26, 1);
    roll(3);
    assert_int_equal(state->step[1], 0);
    position("", 55, 58);
    roll(3);
    assert_int_equal(state->step[1], 58);
    position("capture=off", 27, 2);
    roll(3);
    assert_int_equal(state->step[1], 2);
}

TEST(rule_4_a_six_rolls_again) {
    position("players=3", 0, 0);
    for (int i = 0; i < 9; i++) roll(6);
    assert_int_equal(state->step[0], 54);
    for (int next = 1; next <= 3; next++) {
        roll(1);
        assert_int_equal(state->turn, next % 3);
    }
    position("six=pass", 0, 0);
    roll(6);
    assert_int_equal(state->turn, 1);
}

TEST(rule_5_the_first_on_the_goal_wins) {
    position("", 56, 0);
    roll(6);
    assert_true(match_is_over(match));
    Text *text = TEXT(LANG_ES, TEXT_LINE);
    narrate_result(match, text);
    assert_string_equal(text->chars, "¡Jugador 1 (rojo) gana!");
    position("goal=centre", 56, 0);
    roll(6);
    assert_false(match_is_over(match));
    roll(1);
    assert_int_equal(match_winner(match), 0);
}
