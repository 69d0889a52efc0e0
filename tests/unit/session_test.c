/* The controller, on a clock that the test winds by hand. */
#include "support/games.h"

#include "base/text/words.h"
#include "support/playing.h"

TEST(after_a_rematch_each_piece_bears_its_players_number) {
    for (const char *const *game = WORDS("turtludo", "tesoros"); *game; game++) {
        begin(*game, "", SEAT_HUMAN, SPEED_INSTANT);
        session_begin_rematch(&session, 1, now);
        press('l');
        assert_string_equal(panel()->players[0].short_name, "Player 2");
        Frame frame;
        Grid grid;
        Text *rows = TEXT(LANG_EN, TEXT_PAGE);
        session_frame(&session, &frame);
        match_game(match)->look->grid(&frame, &grid);
        for (int y = 0; y < grid.height; y++) grid_add_row(&grid, y, rows);
        assert_contains(rows->chars, "{2}");
        assert_contains(rows->chars, "(1)");
    }
}

TEST(every_game_is_played_to_its_end_by_keys) {
    static const Key keys[] = {'l', 'n', PRESS_UP, 'L', 'k', PRESS_LEFT, ' ', PRESS_DOWN, PRESS_RIGHT};
    for (const Game *const *game = every_game(); *game; game++) {
        begin((*game)->id, "", SEAT_CPU, SPEED_NORMAL);
        assert_int_equal(panel()->message.kind, MESSAGE_OPENING);
        for (int i = 0; !match_is_over(match); i++) {
            assert_in_range(i, 0, 5000);
            assert_int_equal(press(keys[i % COUNT(keys)]).leave, LEAVE_NOT);
            settle();
        }
        assert_int_equal(panel()->card.kind, CARD_REPORT);
        assert_int_equal(press('l').leave, LEAVE_NOT);
        assert_int_equal(press('y').leave, LEAVE_TO_REMATCH);
        assert_int_equal(press('m').leave, LEAVE_TO_MENU);
        assert_int_equal(press('n').leave, LEAVE_NOT);
        assert_int_equal(press('q').leave, LEAVE_TO_QUIT);
    }
}

TEST(a_key_during_an_animation_only_finishes_it) {
    begin("turtludo", "", SEAT_HUMAN, SPEED_NORMAL);
    assert_true(press('l').save);
    assert_true(pass(100).redraw);
    assert_contains(panel()->prompt, "is playing");
    assert_false(press('l').save);
    assert_int_equal(match->moves, 1);
    assert_true(session_is_asking(&session));
    assert_int_equal(pass(0).wait, FOREVER);

    /* Nor does it fire when the animation would have ended by now, had the screen been redrawn. */
    press('l');
    now += 60000;
    press('l');
    assert_int_equal(match->moves, 2);
}

TEST(speed_changes_only_the_animation) {
    Millis took[SPEED_COUNT];
    for (Speed speed = SPEED_SLOW; speed < SPEED_COUNT; speed++) {
        begin("tesoros", "", SEAT_CPU, SPEED_NORMAL);
        for (int i = 0; i < 3; i++) press('-');
        for (Speed i = 0; i < speed; i++) press('+');
        Millis start = now;
        press('l');
        settle();
        took[speed] = now - start;
        assert_int_equal(match->moves, 2);
        if (speed > SPEED_SLOW) assert_true(took[speed] < took[speed - 1]);
    }
    assert_int_equal(took[SPEED_INSTANT], 0);
}

TEST(undo_takes_back_the_computers_moves_too_and_changes_no_draw) {
    begin("tesoros", "", SEAT_CPU, SPEED_INSTANT);
    assert_false(session_allows(&session, DO_UNDO));
    for (int i = 0; i < 2; i++) press('l'), settle();
    State reached = match->state;
    assert_true(press('u').save);
    assert_int_equal(match->moves, 2);
    press('u');
    assert_int_equal(match->moves, 0);
    press('r');
    assert_int_equal(match->moves, 2);
    press('r');
    assert_memory_equal(&match->state, &reached, sizeof reached);

    press('u'), press('u'), press('h'), press('o'), press('l');
    assert_false(session_allows(&session, DO_REDO));
    settle(), press('l'), settle();
    assert_memory_equal(&match->state, &reached, sizeof reached);
}

TEST(the_treasure_question_shows_both_ways_and_the_cost) {
    begin_setup(setup_of("tesoros", "", 231), SPEED_INSTANT);
    while (match_next_step(match).kind != STEP_CHOICE) press('l');
    assert_contains(panel()->prompt, "pay a treasure to stay on");
    assert_contains(panel()->prompt, "you retreat to");
    assert_string_equal(panel()->buttons[0].key, "Y");
    assert_false(press(PRESS_ENTER).save);
    settle();
    press('h');
    assert_contains(panel()->message.text, "Your chance with it");
    assert_true(press('S').save);
    assert_contains(panel()->message.text, "Pays a treasure");
}

TEST(the_clock_runs_only_while_a_person_chooses) {
    begin("bola9", "", SEAT_CPU, SPEED_NORMAL);
    press('k');
    assert_int_equal(pass(1500).wait, 500);
    for (const char *key = "p?"; *key; key++) {
        press(*key);
        assert_int_equal(pass(60000).wait, FOREVER);
        press(*key);
        settle();
    }
    session_hide(&session, true, now);
    assert_false(press(PRESS_UP).save);
    session_hide(&session, false, now += 60000);
    press(PRESS_UP);
    settle();
    assert_int_equal(match->moves, 2);
    assert_int_equal(match->clock.game, 1500);
    pass(2000);
    press('u');
    assert_int_equal(match->clock.game, 3500);
    assert_int_equal(clock_turn_left(match), 18000);
    assert_string_equal(panel()->clock, "2:57");
}

TEST(a_slow_player_has_a_shot_made_for_them_after_a_countdown) {
    begin("bola9", "", SEAT_HUMAN, SPEED_INSTANT);
    press('k');
    pass(17000);
    assert_string_equal(panel()->countdown, "Random move in 3 s");
    now += 4000;
    assert_true(press(PRESS_UP).save);
    assert_int_equal(match->moves, 1);
    assert_contains(panel()->message.text, "Too slow! At random: Player 1 shoots");
    assert_int_equal(clock_turn_left(match), 20000);
    assert_int_equal(clock_game_left(match), 160000);
}

TEST(time_runs_out_for_good) {
    begin("bola9", "time=30 shot_time=0", SEAT_HUMAN, SPEED_INSTANT);
    press(PRESS_UP), settle();
    assert_false(pass(29999).save);
    assert_true(pass(1).save);
    assert_contains(panel()->prompt, "Time is up.");
    assert_false(session_allows(&session, DO_UNDO));

    begin("bola9", "time=0", SEAT_HUMAN, SPEED_INSTANT);
    assert_int_equal(pass(1000000).wait, FOREVER);
    assert_int_equal(match->moves, 0);
}

TEST(a_pause_ignores_moves_and_offers_the_menu) {
    begin("turtludo", "", SEAT_HUMAN, SPEED_INSTANT);
    press('p'), press('l');
    assert_int_equal(panel()->card.kind, CARD_PAUSE);
    assert_int_equal(press('m').leave, LEAVE_TO_MENU);
    press('p'), press('?');
    assert_contains(card_add_lines(TEXT(LANG_EN, TEXT_PAGE), &panel()->card), "Take back your last move");
    press('l');
    assert_int_equal(match->moves, 0);
    assert_int_equal(panel()->message.kind, MESSAGE_OPENING);
}

TEST(odds_are_shown_and_marked) {
    begin("tesoros", "", SEAT_CPU, SPEED_INSTANT);
    press('o');
    assert_string_equal(panel()->odds_kind, "estimated");
    assert_in_range((int)(100 * session.odds.win[0]), 40, 65);
    press('o');
    assert_string_equal(panel()->players[0].odds, "");
}

TEST(a_replay_goes_both_ways_and_saves_nothing) {
    begin("turtludo", "", SEAT_CPU, SPEED_NORMAL);
    play_to_end(&session.match);
    int moves = match->moves;
    session_begin_replay(&session, session.preferences, now);
    assert_false(press(PRESS_RIGHT).save);
    press(PRESS_RIGHT), press(PRESS_RIGHT), press(PRESS_LEFT);
    assert_int_equal(match->moves, 2);
    press(PRESS_END);
    assert_contains(panel()->prompt, "wins!");
    press(PRESS_HOME);
    assert_int_equal(match->moves, 0);
    press('a');
    settle();
    assert_int_equal(match->moves, moves);
}

static void expect_nothing_cut(void) {
    const Panel *shown = panel();
    Text words = text_new(LANG_EN);
    text_printf(&words, "%s %s %s", shown->prompt, shown->message.text, shown->card.title);
    card_add_lines(&words, &shown->card);
    for (int player = 0; player < shown->player_count; player++)
        text_add(&words, shown->players[player].name);
    if (strstr(words.chars, "…")) fail_msg("%s", words.chars);
    text_free(&words);
}

TEST(the_longest_names_are_never_cut) {
    for (const Game *const *game = every_game(); *game; game++) {
        Setup setup = setup_of((*game)->id, "", 3);
        setup.variant.players = (*game)->max_players;
        Text *name = TEXT(LANG_EN, NAME_SIZE);
        for (int i = 0; i < MAX_NAME_LENGTH; i++) text_add(name, "🐢");
        for (int player = 0; player < MAX_PLAYERS; player++)
            assert_true(setup_set_name(&setup, player, name->chars, name));
        session_end(&session);
        match_start(&session.match, &setup);
        session_begin(&session, (Preferences){LANG_ES, SPEED_INSTANT, INPUT_KEYS}, now);
        for (; !match_is_over(match); play_step(&session.match)) {
            session.ui.notice[0] = '\0';
            expect_nothing_cut();
            press('h');
            expect_nothing_cut();
        }
        expect_nothing_cut();
    }
}

TEST(the_help_lists_a_roll_only_where_a_person_rolls) {
    static const struct {
        const char *game;
        bool rolls;
    } cases[] = {{"turtludo", true}, {"tesoros", true}, {"bola9", false}, {"pig", false}};
    for (int i = 0; i < COUNT(cases); i++) {
        begin(cases[i].game, "", SEAT_HUMAN, SPEED_INSTANT);
        press('?');
        const char *help = card_add_lines(TEXT(LANG_EN, TEXT_PAGE), &panel()->card);
        assert_int_equal(strstr(help, "Roll the die") != NULL, cases[i].rolls);
        assert_null(strstr(help, "(ours)"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_is_played_to_its_end_by_keys),
        cmocka_unit_test(a_key_during_an_animation_only_finishes_it),
        cmocka_unit_test(speed_changes_only_the_animation),
        cmocka_unit_test(undo_takes_back_the_computers_moves_too_and_changes_no_draw),
        cmocka_unit_test(the_treasure_question_shows_both_ways_and_the_cost),
        cmocka_unit_test(the_clock_runs_only_while_a_person_chooses),
        cmocka_unit_test(a_slow_player_has_a_shot_made_for_them_after_a_countdown),
        cmocka_unit_test(time_runs_out_for_good),
        cmocka_unit_test(a_pause_ignores_moves_and_offers_the_menu),
        cmocka_unit_test(odds_are_shown_and_marked),
        cmocka_unit_test(a_replay_goes_both_ways_and_saves_nothing),
        cmocka_unit_test(after_a_rematch_each_piece_bears_its_players_number),
        cmocka_unit_test(the_longest_names_are_never_cut),
        cmocka_unit_test(the_help_lists_a_roll_only_where_a_person_rolls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
