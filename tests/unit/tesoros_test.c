/* Acumula-Tesoros' rules, each tried from a position that is set up for it. */
#include "support/games.h"

#include "games/tesoros/tesoros.h"

#include <string.h>

static Match *match;
static TesorosState *state;

/* Player 1 is to roll from `cell`, in an empty corridor where the rival has been on `tracked`. */
static void position(const char *rules, int cell, int tracked) {
    match = new_match(setup_of("tesoros", rules, 1));
    state = (TesorosState *)&match->state;
    memset(state->item, 0, sizeof state->item);
    state->cell[0] = (uint8_t)cell;
    state->visitors[cell] |= 1;
    state->visitors[tracked] |= 2;
}

static void roll(int face) {
    assert_int_equal(match_next_step(match).kind, STEP_DIE);
    match_apply(match, face - 1);
}

static void draw(Mood mood) {
    assert_int_equal(match_next_step(match).kind, STEP_SPIN);
    match_apply(match, -1 - mood);
}

static int lands_on(const char *rules, int cell, int tracked, int face) {
    position(rules, cell, tracked);
    roll(face);
    draw(MOOD_HUNGER);
    return state->cell[0];
}

TEST(rule_1_a_target_past_the_end_loses_the_move) {
    assert_int_equal(lands_on("", 10, 1, 4), 14);
    position("", 47, 1);
    roll(4);
    assert_int_equal(state->cell[0], 47);
    assert_int_equal(match_next_step(match).player, 1);
    assert_int_equal(match->taken[STEP_SPIN], 0);
    assert_int_equal(lands_on("overshoot=bounce", 47, 1, 5), 48);
    assert_int_equal(lands_on("overshoot=bounce", 47, 48, 5), 38);
}

TEST(rule_2_the_rivals_tracks_send_you_back) {
    assert_int_equal(lands_on("", 20, 23, 3), 13);
    assert_int_equal(lands_on("", 2, 5, 3), 1);
    assert_int_equal(lands_on("retreat_from=origin", 20, 23, 3), 10);
    assert_int_equal(lands_on("setback=4", 20, 23, 3), 19);

    position("", 20, 23);
    state->visitors[13] = 2;
    roll(3);
    draw(MOOD_HUNGER);
    assert_int_equal(state->cell[0], 13);

    position("", 20, 1);
    state->visitors[23] = 1;
    roll(3);
    draw(MOOD_HUNGER);
    assert_int_equal(state->cell[0], 23);
}

TEST(rule_2_a_treasure_may_be_paid_instead) {
    for (int choice = TESOROS_PAY; choice <= TESOROS_RETREAT; choice++) {
        position("", 20, 23);
        state->bag[0].count[ITEM_TREASURE] = 2;
        roll(3);
        assert_int_equal(match_next_step(match).kind, STEP_CHOICE);
        match_apply(match, choice);
        draw(MOOD_SUPERHERO);
        assert_int_equal(state->cell[0], choice == TESOROS_PAY ? 23 : 13);
        assert_int_equal(state->bag[0].count[ITEM_TREASURE], choice == TESOROS_PAY ? 1 : 2);
        assert_int_equal(state->bag[1].count[ITEM_TREASURE], 0);
    }
}

TEST(rule_3_each_state_takes_its_own_item) {
    for (int item = 1; item <= 3; item++)
        for (int mood = -1; mood >= -3; mood--) {
            position("", 10, 1);
            state->item[12] = (uint8_t)item;
            roll(2);
            draw((Mood)mood);
            assert_int_equal(state->bag[0].count[item], mood == -item);
            assert_int_equal(state->item[12], mood == -item ? 0 : item);
        }
}

static bool picks(const char *rules, bool visited, bool retreats) {
    position(rules, 20, retreats ? 23 : 1);
    state->item[13] = state->item[23] = ITEM_WEAPON;
    state->visitors[retreats ? 13 : 23] |= visited;
    roll(3);
    draw(MOOD_STRENGTH);
    return state->bag[0].count[ITEM_WEAPON] == 1;
}

TEST(rule_3_only_on_a_fresh_cell) {
    assert_true(picks("", false, true));
    assert_false(picks("", true, false));
    assert_true(picks("pickup=forward", false, false));
    assert_false(picks("pickup=forward", false, true));
    assert_false(picks("pickup=forward", true, false));
    assert_true(picks("pickup=any", true, false));
    assert_true(picks("pickup=any", true, true));
}

TEST(rule_4_only_the_arrival_is_visited) {
    lands_on("", 20, 23, 3);
    assert_int_equal(state->visitors[1], 3);
    assert_int_equal(state->visitors[13], 1);
    assert_int_equal(state->visitors[23], 2);
    assert_int_equal(state->visitors[22], 0);
}

TEST(rule_5_the_richer_wins_whoever_arrived) {
    for (int rivals_provisions = 1; rivals_provisions <= 3; rivals_provisions++) {
        position("", 48, 1);
        state->item[50] = ITEM_TREASURE;
        state->bag[1].count[ITEM_PROVISION] = (uint8_t)rivals_provisions;
        roll(2);
        draw(MOOD_SUPERHERO);
        assert_true(match_is_over(match));
        assert_int_equal(match_winner(match), ((int[]){0, NOBODY, 1})[rivals_provisions - 1]);
    }
    position("max_moves=1", 47, 1);
    roll(6);
    assert_true(match_is_over(match));
}

TEST(wealth_follows_the_formula) {
    assert_true(tesoros_wealth(&(TesorosRules){0}, (Bag){{0, 3, 5, 2}}) == 254.5);
    assert_true(tesoros_wealth(&(TesorosRules){.floors_halves = true}, (Bag){{0, 3, 5, 2}}) == 204.5);
}

TEST(the_cpu_pays_only_if_still_richer) {
    for (int treasures = 1; treasures <= 3; treasures++) {
        position("", 20, 23);
        state->bag[0].count[ITEM_TREASURE] = (uint8_t)treasures;
        state->bag[1].count[ITEM_TREASURE] = 1;
        assert_int_equal(tesoros_cpu(match->book.rules, state, 0),
                         treasures == 3 ? TESOROS_PAY : TESOROS_RETREAT);
    }
}

TEST(a_short_corridor_holds_fewer_items) {
    assert_int_equal(setup_of("tesoros", "length=20", 1).variant.value[TESOROS_ITEMS], 6);
    Variant rules = setup_of("tesoros", "items=8", 1).variant;
    Text *error = TEXT(LANG_EN, TEXT_LINE);
    assert_true(variant_set(&rules, "length", "20", error));
    assert_false(variant_settle(&rules, error));
    assert_contains(error->chars, "from 0 to 6");
}
