#include "support/games.h"

#include "games/tesoros/tesoros.h"
#include "play/menu/menu.h"

static Menu menu;

static Leave type(const char *keys) {
    Leave leave = LEAVE_NOT;
    while (*keys) leave = menu_key(&menu, (Key)utf8_next(&keys));
    return leave;
}

static void open_with(const SavedGames *kept) {
    menu_open(&menu, (Preferences){.lang = LANG_EN}, NULL, kept ? *kept : (SavedGames){0});
}

TEST(two_keys_start_a_game_against_the_computer) {
    open_with(NULL);
    assert_int_equal(type("3\n"), LEAVE_TO_PLAY);
    assert_string_equal(menu.form.setup.variant.game->id, "bola9");
    Setup setup = form_finish(&menu.form, 1);
    assert_memory_equal(setup.seats, ((Seat[]){SEAT_HUMAN, SEAT_CPU}), 2 * sizeof(Seat));
}

TEST(turtludo_asks_how_many_until_it_is_two_three_or_four) {
    open_with(NULL);
    assert_int_equal(type("1215x"), LEAVE_NOT);
    assert_string_equal(menu.error, "Choose 2, 3 or 4.");
    assert_int_equal(type("3"), LEAVE_TO_PLAY);
    assert_int_equal(menu.form.setup.variant.players, 3);
    assert_int_equal(form_finish(&menu.form, 1).seats[2], SEAT_HUMAN);
}

TEST(the_level_and_names_are_a_step_away) {
    open_with(NULL);
    assert_int_equal(type("245Begoñaq\b\n李明\0333"), LEAVE_TO_PLAY);
    assert_string_equal(menu.form.setup.names[0], "Begoña");
    assert_string_equal(menu.form.setup.names[1], "李明");
    assert_int_equal(form_finish(&menu.form, 1).seats[0], SEAT_BEST);
    menu.form.company = WITH_COMPUTER;
    assert_string_equal(form_finish(&menu.form, 1).names[0], "Begoña");
    assert_string_equal(form_finish(&menu.form, 1).names[1], "");

    open_with(NULL);
    type("25abcdefghijklmnopqrstuvwxyz");
    assert_int_equal(utf8_length(menu.form.setup.names[0]), MAX_NAME_LENGTH);
    assert_contains(menu.error, "24");
}

TEST(dials_keep_the_rules_consistent) {
    open_with(NULL);
    type("26666");
    assert_int_equal(menu.form.setup.variant.value[TESOROS_ITEMS], 11);
    menu_key(&menu, PRESS_UP);
    for (int i = 0; i < 10; i++) menu_key(&menu, PRESS_LEFT);
    assert_int_equal(menu.form.setup.variant.value[TESOROS_LENGTH], 20);
    assert_int_equal(menu.form.setup.variant.value[TESOROS_ITEMS], 6);
    assert_false(menu_enter(&menu, TESOROS_ITEMS, "7"));
    assert_true(menu_enter(&menu, TESOROS_PICKUP, "any"));
    assert_string_equal(menu.items[TESOROS_PICKUP].value, "Any cell");
    type("2");
    assert_int_equal(menu.form.setup.variant.value[TESOROS_PICKUP], PICKUP_FRESH);
}

/* Seven games, of which the newest is finished. */
static const SavedGames *saved_games(void) {
    static SavedGame games[7];
    static const SavedGames kept = {games, COUNT(games)};
    for (int i = 0; i < COUNT(games); i++) {
        Setup setup = setup_of(i ? "bola9" : "tesoros", "", 1);
        setup_set_name(&setup, 0, "Ana", TEXT(LANG_EN, TEXT_WORD));
        Match *match = new_match(setup);
        for (int moves = 0; moves < i; moves++) play_step(match);
        if (i == 0) play_to_end(match);
        games[i] = (SavedGame){{summary_of(match, LANG_EN), summary_of(match, LANG_ES)},
                               "2026-01-02 03:04",
                               summary_is_in_progress(match)};
    }
    return &kept;
}

TEST(continue_comes_first_and_moves_no_shortcut) {
    open_with(saved_games());
    assert_string_equal(menu.items[0].label, "Continue Bola 9");
    assert_int_equal(type("\n"), LEAVE_TO_CONTINUE);
    assert_int_equal(menu.chosen, 1);
    type("1");
    assert_string_equal(menu.title, "TurtLudo");
}

TEST(every_kept_game_is_listed_with_its_players_score_and_date) {
    open_with(saved_games());
    type("4g");
    assert_string_equal(menu.items[0].label, "Acumula-Tesoros · terminada · 2026-01-02 03:04");
    assert_contains(menu.items[1].detail, "Entronadas · Ana: 0 · Jugador 2: 0\nSemilla 1 · Clásico");
    assert_int_equal(type("621"), LEAVE_TO_CONTINUE);
    assert_int_equal(type("2"), LEAVE_TO_REPLAY);
    assert_int_equal(type("3"), LEAVE_TO_REVIEW);
    assert_int_equal(menu.chosen, 6);
    type("\033\033");
    assert_int_equal(menu.page, PAGE_HOME);
}

TEST(a_refused_rule_is_named_as_the_menu_names_it_with_its_range) {
    open_with(NULL);
    type("426");
    assert_string_equal(menu.title, "Cambiar las reglas");
    assert_false(menu_enter(&menu, TESOROS_LENGTH, "7"));
    assert_string_equal(menu.error, "Casillas: elige un número entero entre 20 y 100.");
    assert_true(menu_enter(&menu, TESOROS_ITEMS, "16"));
    assert_false(menu_enter(&menu, TESOROS_LENGTH, "20"));
    assert_string_equal(menu.error, "Objetos: elige un número entero entre 0 y 6.");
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
        cmocka_unit_test(every_kept_game_is_listed_with_its_players_score_and_date),
        cmocka_unit_test(a_refused_rule_is_named_as_the_menu_names_it_with_its_range),
        cmocka_unit_test(the_language_can_be_switched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
