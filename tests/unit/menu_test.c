#include "support/games.h"

#include "games/tesoros/tesoros.h"
#include "play/menu.h"

static Menu menu;

static Leave type(const char *keys) {
    Leave leave = LEAVE_NOT;
    while (*keys) leave = menu_key(&menu, (Key)utf8_next(&keys));
    return leave;
}

static void open_with(const Match *unfinished) {
    menu_open(&menu, (Preferences){.lang = LANG_EN}, 5, unfinished);
}

TEST(two_keys_start_a_game_against_the_computer) {
    open_with(NULL);
    assert_int_equal(type("3\n"), LEAVE_TO_PLAY);
    assert_string_equal(menu.setup.variant.game->id, "bola9");
    assert_memory_equal(menu.setup.seats, ((Seat[]){SEAT_HUMAN, SEAT_CPU}), 2 * sizeof(Seat));
}

TEST(turtludo_asks_how_many_until_it_is_two_three_or_four) {
    open_with(NULL);
    assert_int_equal(type("1215x"), LEAVE_NOT);
    assert_string_equal(menu.error, "Choose 2, 3 or 4.");
    assert_int_equal(type("3"), LEAVE_TO_PLAY);
    assert_int_equal(menu.setup.variant.players, 3);
    assert_int_equal(menu.setup.seats[2], SEAT_HUMAN);
}

TEST(the_level_and_names_are_a_step_away) {
    open_with(NULL);
    assert_int_equal(type("245Begoñaq\b\n李明\0333"), LEAVE_TO_PLAY);
    assert_string_equal(menu.setup.names[0], "Begoña");
    assert_string_equal(menu.setup.names[1], "李明");
    assert_int_equal(menu.setup.seats[0], SEAT_BEST);

    open_with(NULL);
    type("25abcdefghijklmnopqrstuvwxyz");
    assert_int_equal(utf8_length(menu.setup.names[0]), MAX_NAME_LENGTH);
    assert_contains(menu.error, "24");
}

TEST(dials_keep_the_rules_consistent) {
    open_with(NULL);
    type("26666");
    assert_int_equal(menu.setup.variant.value[TESOROS_ITEMS], 11);
    menu_key(&menu, PRESS_UP);
    for (int i = 0; i < 10; i++) menu_key(&menu, PRESS_LEFT);
    assert_int_equal(menu.setup.variant.value[TESOROS_LENGTH], 20);
    assert_int_equal(menu.setup.variant.value[TESOROS_ITEMS], 6);
    assert_false(menu_enter(&menu, TESOROS_ITEMS, "7"));
    assert_true(menu_enter(&menu, TESOROS_PICKUP, "any"));
    assert_string_equal(menu.items[TESOROS_PICKUP].value, "Any cell");
    type("2");
    assert_int_equal(menu.setup.variant.value[TESOROS_PICKUP], PICKUP_FRESH);
}

TEST(continue_comes_first_and_moves_no_shortcut) {
    open_with(new_match(setup_of("bola9", "", 1)));
    assert_string_equal(menu.items[0].label, "Continue Bola 9");
    assert_int_equal(type("\n"), LEAVE_TO_CONTINUE);
    type("1");
    assert_string_equal(menu.title, "TurtLudo");
}

TEST(the_language_can_be_switched) {
    open_with(NULL);
    type("4");
    assert_string_equal(menu.note, "¿A qué jugamos?");
    assert_int_equal(type("0"), LEAVE_TO_QUIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_keys_start_a_game_against_the_computer),
        cmocka_unit_test(turtludo_asks_how_many_until_it_is_two_three_or_four),
        cmocka_unit_test(the_level_and_names_are_a_step_away),
        cmocka_unit_test(dials_keep_the_rules_consistent),
        cmocka_unit_test(continue_comes_first_and_moves_no_shortcut),
        cmocka_unit_test(the_language_can_be_switched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
