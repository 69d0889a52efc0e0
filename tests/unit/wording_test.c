/* The words round a board say what is true, and what is seen. */
#include "support/games.h"

#include "games/bola9/bola9.h"
#include "support/playing.h"

static void speak(Lang lang, bool upright) {
    session_prefer(&session, (Preferences){lang, session.preferences.speed, INPUT_KEYS, upright});
}

TEST(a_hint_and_the_odds_tell_a_draw_from_a_win) {
    begin_setup(setup_of("tesoros", "", 231), SPEED_INSTANT);
    while (match_next_step(match).kind != STEP_CHOICE) press('l');
    press('o'), press('h');
    double chance = 100 * session.odds.win[match_next_step(match).player], tie = 100 * session.odds.tie;
    const char *figures =
        text_printf(TEXT(LANG_EN, TEXT_WORD), "with it: %.0f %% (draw: %.0f %%).", chance, tie);
    assert_contains(panel()->message.text, figures);
    assert_string_equal(panel()->tie_odds, text_printf(TEXT(LANG_EN, TEXT_WORD), "Draw: %.0f %%", tie));
    speak(LANG_ES, false);
    assert_contains(panel()->message.text, "(empate: ");
}

TEST(the_odds_can_be_turned_off_after_the_end) {
    begin("tesoros", "", SEAT_HUMAN, SPEED_INSTANT);
    press('o');
    play_to_end(&session.match);
    press('o');
    assert_string_equal(panel()->odds_kind, "");
}

TEST(a_roll_is_told_once_the_die_has_landed) {
    for (const Game *const *game = every_game(); *game; game++) {
        begin((*game)->id, "", SEAT_HUMAN, SPEED_NORMAL);
        if (!press('l').save) continue;
        pass((*game)->look->duration(&match->events.list[0]) - 1);
        assert_string_equal(panel()->message.text, "");
        pass(1);
        assert_contains(panel()->message.text, "rolls a");
    }
}

TEST(a_shot_and_its_pocket_are_named_as_they_are_seen) {
    static const struct {
        int x, y;
        Key key;
        const char *lying, *upright;
    } shots[] = {
        {33, 1, PRESS_UP, "up and right. Into the top middle", "down and right. Into the middle right"},
        {1, 18, PRESS_DOWN, "down and left. Into the bottom left", "up and left. Into the top left"},
        {68, 18, PRESS_RIGHT, "down and right. Into the bottom right",
         "down and left. Into the bottom left"}};
    for (int i = 0; i < COUNT(shots); i++) {
        Setup setup = setup_of("bola9", "", 3);
        setup.layout = (GivenActions){1, {(int16_t)bola_layout_action(shots[i].x, shots[i].y)}};
        begin_setup(setup, SPEED_INSTANT);
        press(shots[i].key);
        assert_contains(panel()->message.text, shots[i].lying);
        assert_string_equal(panel()->buttons[BOLA_UP].label, "up and right");
        speak(LANG_EN, true);
        assert_contains(panel()->message.text, shots[i].upright);
        assert_string_equal(panel()->buttons[BOLA_UP].label, "down and right");
    }
}

TEST(one_person_against_the_computer_is_you) {
    begin("tesoros", "", SEAT_CPU, SPEED_INSTANT);
    speak(LANG_ES, false);
    assert_string_equal(panel()->prompt, "Te toca. Presiona L para lanzar.");
    assert_string_equal(panel()->players[0].name, "Tú");
    press('l');
    assert_contains(panel()->message.text, "Sacas un");
    assert_string_equal(panel()->prompt, "La máquina está jugando.");
}

TEST(only_a_person_who_won_is_celebrated) {
    int wins[2] = {0};
    for (uint64_t seed = 0; seed < 12; seed++) {
        Setup setup = setup_of("turtludo", "", seed);
        setup.seats[1] = SEAT_CPU;
        begin_setup(setup, SPEED_INSTANT);
        play_to_end(&session.match);
        wins[match_winner(match)]++;
        assert_int_equal(panel()->card.celebrates, match_winner(match) == 0);
        assert_int_equal(strcmp(panel()->card.title, "You win!") == 0, match_winner(match) == 0);
    }
    assert_true(wins[0] > 0 && wins[1] > 0);
}

TEST(no_two_players_go_by_one_name) {
    static const char *const names[][4] = {{"Ana", "ana", "Ana #1", "ana #2"},
                                           {"Player 2", "", "Player 2 #1", "Player 2"}};
    for (int i = 0; i < COUNT(names); i++) {
        Setup setup = setup_of("bola9", "", 1);
        for (int player = 0; player < 2; player++)
            setup_set_name(&setup, player, names[i][player], TEXT(LANG_EN, TEXT_WORD));
        begin_setup(setup, SPEED_INSTANT);
        for (int player = 0; player < 2; player++)
            assert_string_equal(panel()->players[player].name, names[i][2 + player]);
    }
}

TEST(the_final_sum_has_no_place_to_break) {
    begin("tesoros", "halves=floor", SEAT_HUMAN, SPEED_INSTANT);
    play_to_end(&session.match);
    const char *sum = strchr(panel()->card.report.players[0].detail, '(');
    assert_ptr_equal(strchr(sum, ' '), strchr(sum, '=') - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hint_and_the_odds_tell_a_draw_from_a_win),
        cmocka_unit_test(the_odds_can_be_turned_off_after_the_end),
        cmocka_unit_test(a_roll_is_told_once_the_die_has_landed),
        cmocka_unit_test(a_shot_and_its_pocket_are_named_as_they_are_seen),
        cmocka_unit_test(one_person_against_the_computer_is_you),
        cmocka_unit_test(only_a_person_who_won_is_celebrated),
        cmocka_unit_test(no_two_players_go_by_one_name),
        cmocka_unit_test(the_final_sum_has_no_place_to_break),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
