#include "support/games.h"

#include "games/catalogue.h"
#include "play/menu/menu.h"
#include "store/json.h"
#include "support/playing.h"

static Menu menu;

static Leave type(const char *keys) {
    Leave leave = LEAVE_NOT;
    while (*keys) leave = menu_key(&menu, (Key)utf8_next(&keys));
    return leave;
}

static void open_with(const Field *settings) {
    menu_open(&menu, (Preferences){LANG_EN, SPEED_NORMAL, .graphical = true}, settings, (SavedGames){0});
}

static Field *parse(const char *json) {
    Bytes bytes = {copy_of(json), strlen(json)};
    Field *fields = json_to_fields(bytes, TEXT(LANG_EN, TEXT_LINE));
    free(bytes.data);
    assert_non_null(fields);
    return fields;
}

TEST(classic_is_the_default_and_a_change_of_version_keeps_the_house_rules) {
    for (int game = 0; games[game]; game++) {
        const Variant *variant = &menu.form.setup.variant;
        open_with(NULL);
        menu_activate(&menu, game, +1);
        assert_int_equal(variant_changes_from_default(variant).count, 0);
        variant_nudge(&menu.form.setup.variant, 0, +1);
        Variant own = *variant;
        type("v");
        assert_int_equal(variant_changes_from_default(variant).count, 2);
        assert_int_equal(form_house_rules(variant).count, 1);
        assert_true(variant_has_choices(variant));
        type("v");
        assert_true(variant_equal(variant, &own));
        type("v6u");
        assert_int_equal(form_house_rules(variant).count, 0);
        assert_int_equal(form_style(variant), STYLE_LIVELY);
    }
}

TEST(looking_at_another_game_loses_no_rule_and_no_name) {
    open_with(NULL);
    type("2v5Ana\033\0331\0332");
    assert_int_equal(form_style(&menu.form.setup.variant), STYLE_LIVELY);
    assert_string_equal(menu.form.setup.names[0], "Ana");
}

TEST(practice_has_no_clock_and_leaves_the_form_its_own) {
    open_with(NULL);
    assert_int_equal(type("3p1"), LEAVE_TO_PLAY);
    Setup setup = form_finish(&menu.form, 1);
    assert_true(setup.practice);
    assert_int_equal(variant_value_of(&setup.variant, ROLE_GAME_SECONDS), 0);
    assert_int_equal(form_style(&menu.form.setup.variant), STYLE_CLASSIC);
}

TEST(enter_alone_sets_the_last_game_up_again) {
    Field *settings = settings_new();
    open_with(settings);
    assert_int_equal(type("1v45Ana\03323"), LEAVE_TO_PLAY);
    settings_store_form(settings, &menu.form);
    open_with(settings);
    assert_int_equal(type("\n\n\n"), LEAVE_TO_PLAY);
    assert_int_equal(form_style(&menu.form.setup.variant), STYLE_LIVELY);
    assert_int_equal(menu.form.setup.variant.players, 3);
    assert_int_equal(menu.form.company, WITH_FRIENDS);
    assert_int_equal(menu.form.level, SEAT_BEST);
    open_with(settings);
    type("2");
    assert_int_equal(form_style(&menu.form.setup.variant), STYLE_CLASSIC);
    assert_string_equal(menu.form.setup.names[0], "Ana");
    field_free(settings);
}

TEST(only_what_was_changed_is_remembered) {
    Field *settings = settings_new();
    open_with(settings);
    Preferences before = menu.preferences, recalled = {LANG_ES, SPEED_SLOW};
    type("s23");
    assert_true(settings_store_preferences(settings, &before, &menu.preferences));
    settings_get_preferences(settings, &recalled);
    assert_true(recalled.muted && recalled.theme == THEME_DARK);
    assert_true(recalled.lang == LANG_ES && recalled.speed == SPEED_SLOW);
    field_free(settings);
}

TEST(nonsense_is_passed_over_and_what_is_unknown_is_kept) {
    Field *settings = parse(
        "{\"lang\": 7, \"level\": \"human\", \"game\": \"chess\", \"names\": [3, \"\\n\"], \"pet\": \"cat\","
        "\"setups\": {\"turtludo\": {\"game\": \"bola9\"}}, \"records\": {\"bola9\": {\"cpu\": {\"won\": "
        "-1e300}}}}");
    Form form = settings_get_form(settings, NULL);
    assert_ptr_equal(form.setup.variant.game, games[0]);
    assert_int_not_equal(form.level, SEAT_HUMAN);
    assert_string_equal(form.setup.names[1], "");
    assert_string_equal(win_record_add_all(TEXT(LANG_EN, TEXT_LINE), settings, games[2]), "");
    settings_store_form(settings, &form);
    assert_string_equal(field_find_text(settings, "pet"), "cat");
    field_free(settings);
}

TEST(the_settings_of_version_1_open_whole) {
    Field *settings = json_read_file(RECREO_TESTS_FOLDER "/saves/settings-1.json", TEXT(LANG_EN, TEXT_LINE));
    Preferences preferences = {0};
    assert_true(settings_check(settings, TEXT(LANG_EN, TEXT_LINE)));
    settings_get_preferences(settings, &preferences);
    assert_true(preferences.lang == LANG_ES && preferences.speed == SPEED_FAST);
    assert_true(preferences.muted && preferences.theme == THEME_DARK);
    Form form = settings_get_form(settings, NULL);
    assert_true(form.setup.practice && form.level == SEAT_BEST && form.company == WITH_FRIENDS);
    assert_int_equal(form_style(&form.setup.variant), STYLE_LIVELY);
    assert_string_equal(form.setup.names[0], "Begoña");
    assert_string_equal(win_record_add_all(TEXT(LANG_EN, TEXT_LINE), settings, form.setup.variant.game),
                        "Hard: 1 win, 2 losses, 3 draws.");
    field_free(settings);
}

TEST(the_odds_stay_on_for_the_next_game) {
    Field *settings = settings_new();
    Preferences recalled = {0};
    begin("turtludo", "", SEAT_CPU, SPEED_INSTANT);
    assert_true(press('o').remember && settings_store_session(settings, &session));
    settings_get_preferences(settings, &recalled);
    session_begin(&session, recalled, now);
    pass(0);
    assert_string_equal(panel()->players[0].odds, "52.9 %");
    field_free(settings);
}

static void play_out(Field *settings) {
    for (settle(); !match_is_over(match); settle()) {
        int action = match_next_step(match).kind == STEP_CHOICE ? 0 : NO_ACTION;
        session_command(&session, (Command){DO_ACT, action}, now);
    }
    settings_store_session(settings, &session);
}

static int games_in(WinRecord record) {
    return record.won + record.lost + record.tied;
}

TEST(a_game_counts_once_and_only_against_the_computer) {
    Field *settings = settings_new();
    begin("tesoros", "", SEAT_RANDOM, SPEED_INSTANT);
    play_out(settings);
    assert_int_equal(match_winner(match) == 0 ? session.record.won : session.record.lost, 1);
    assert_contains(panel()->card.record, "Your record on Easy: ");
    settings_store_session(settings, &session);
    assert_null(strstr(panel()->card.record, "Not counted"));
    press('u');
    play_out(settings);
    assert_int_equal(games_in(session.record), 1);
    assert_contains(panel()->card.record, "Not counted: only the first result");

    Field *other = settings_new();
    session_end(&session);
    session_begin(&session, session.preferences, now);
    assert_false(settings_store_session(other, &session));
    begin("tesoros", "", SEAT_HUMAN, SPEED_INSTANT);
    play_out(other);
    assert_contains(panel()->card.record, "several people played");
    Setup practice = setup_of("bola9", "boost=1", 1);
    practice.seats[1] = SEAT_CPU;
    setup_practise(&practice, TEXT(LANG_EN, TEXT_WORD));
    begin_setup(practice, SPEED_INSTANT);
    play_out(other);
    assert_contains(panel()->card.record, "it was practice");
    assert_null(field_find(other, "records"));
    field_free(other);
    field_free(settings);
}

TEST(a_rematch_changes_who_begins_and_the_score_follows_each_person) {
    enum { GAMES = 7, PLAYERS = 3 };
    Field *settings = settings_new();
    Setup setup = setup_of("turtludo", "", 1);
    setup.variant.players = PLAYERS;
    setup.seats[1] = setup.seats[2] = SEAT_CPU;
    begin_setup(setup, SPEED_INSTANT);
    int won = 0, won_by_second = 0;
    for (int game = 0; game < GAMES; game++) {
        if (game > 0) session_begin_rematch(&session, (uint64_t)game + 1, now);
        int seat = (PLAYERS - game % PLAYERS) % PLAYERS;
        assert_int_equal(setup_people(&match->setup), BIT(seat));
        static const char *const beginners[] = {"you begin", "Computer 2 (red) begins",
                                                "Computer 3 (red) begins"};
        if (game > 0) assert_contains(panel()->message.text, beginners[game % PLAYERS]);
        assert_int_equal(panel()->players[seat].number, 1);
        play_out(settings);
        won_by_second += strstr(panel()->card.title, "Computer 2") != NULL;
        won += match_winner(match) == seat;
    }
    assert_in_range(won, 1, GAMES - 1);
    assert_contains(panel()->score, text_printf(TEXT(LANG_EN, TEXT_WORD), "You: %d", won));
    assert_contains(panel()->score, text_printf(TEXT(LANG_EN, TEXT_WORD), "Computer 2: %d", won_by_second));
    assert_true(session.record.won == won && games_in(session.record) == GAMES);
    session_end(&session);
    field_free(settings);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_is_the_default_and_a_change_of_version_keeps_the_house_rules),
        cmocka_unit_test(looking_at_another_game_loses_no_rule_and_no_name),
        cmocka_unit_test(the_odds_stay_on_for_the_next_game),
        cmocka_unit_test(practice_has_no_clock_and_leaves_the_form_its_own),
        cmocka_unit_test(enter_alone_sets_the_last_game_up_again),
        cmocka_unit_test(only_what_was_changed_is_remembered),
        cmocka_unit_test(nonsense_is_passed_over_and_what_is_unknown_is_kept),
        cmocka_unit_test(the_settings_of_version_1_open_whole),
        cmocka_unit_test(a_game_counts_once_and_only_against_the_computer),
        cmocka_unit_test(a_rematch_changes_who_begins_and_the_score_follows_each_person),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
