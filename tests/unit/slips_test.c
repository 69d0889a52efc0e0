/* No slip of the hand, and no trick with the clock, spoils a game. */
#include "support/games.h"

#include "support/playing.h"
#include "ui/terminal/typing.h"

static Effects tap(Verb verb, int action) {
    return session_command(&session, (Command){verb, action}, now);
}

TEST(a_new_question_takes_no_answer_until_the_taps_have_stopped) {
    for (Speed speed = SPEED_SLOW; speed < SPEED_COUNT; speed++) {
        begin_setup(setup_of("tesoros", "", 231), speed);
        while (match_next_step(match).kind != STEP_CHOICE) press('l');
        int length = match->length;
        for (int taps = 0; taps < 30; taps++, pass(200)) tap(DO_ACT, 0);
        assert_int_equal(match->length, length);
        assert_false(panel()->buttons[0].enabled);
        assert_true(pass(pass(0).wait).redraw);
        assert_true(tap(DO_ACT, 0).save);
    }
}

TEST(a_double_tap_never_takes_a_friends_shot) {
    for (Speed speed = SPEED_SLOW; speed < SPEED_COUNT; speed++) {
        begin("bola9", "", SEAT_HUMAN, speed);
        for (int taps = 0; taps < 3; taps++, pass(200)) press(PRESS_UP);
        assert_int_equal(match->moves, 1);
        settle();
        assert_true(press(PRESS_UP).save);
    }
}

TEST(a_double_tap_never_takes_ones_own_next_shot) {
    for (Speed speed = SPEED_SLOW; speed < SPEED_COUNT; speed++) {
        begin("bola9", "", SEAT_CPU, speed);
        press(PRESS_UP), pass(0), pass(200);
        press(PRESS_UP), settle();
        assert_int_equal(match->moves, 2);
        assert_true(press(PRESS_UP).save);
    }
}

TEST(a_new_result_is_not_wiped_by_one_tap_too_many) {
    begin("turtludo", "", SEAT_HUMAN, SPEED_INSTANT);
    while (!match_is_over(match)) press('l');
    assert_int_equal(tap(DO_AGAIN, NO_ACTION).leave, LEAVE_NOT);
    assert_int_equal(tap(DO_MENU, NO_ACTION).leave, LEAVE_NOT);
    settle();
    assert_int_equal(tap(DO_AGAIN, NO_ACTION).leave, LEAVE_TO_REMATCH);
}

TEST(a_shot_just_after_time_runs_out_is_not_the_next_turns) {
    for (Seat second = SEAT_HUMAN; second <= SEAT_RANDOM; second++) {
        begin("bola9", "", second, SPEED_INSTANT);
        press('k'), pass(20000), pass(0), pass(100);
        int moves = match->moves;
        assert_false(press(PRESS_UP).save);
        assert_int_equal(match->moves, moves);
    }
}

TEST(a_dialogue_takes_every_line_at_once) {
    begin_setup(setup_of("tesoros", "", 231), SPEED_INSTANT);
    session.preferences.input = INPUT_LINES;
    while (match_next_step(match).kind != STEP_CHOICE) press('l');
    assert_true(press('y').save);
}

TEST(escape_pauses_at_any_time_and_the_pause_says_how_to_leave) {
    begin("turtludo", "", SEAT_HUMAN, SPEED_INSTANT);
    for (int round = 0; round < 2; round++) {
        press(PRESS_ESCAPE);
        const char *lines = card_add_lines(TEXT(LANG_EN, TEXT_PAGE), &panel()->card);
        assert_contains(lines, "Leave for the first screen");
        assert_contains(lines, "Close Recreo");
        assert_int_equal(press('m').leave, LEAVE_TO_MENU);
        press(PRESS_ESCAPE);
        assert_false(session.ui.paused);
        play_to_end(&session.match);
    }
}

TEST(a_russian_keyboard_rolls_and_pauses) {
    begin("turtludo", "", SEAT_HUMAN, SPEED_INSTANT);
    assert_true(press(L'д').save);
    press(L'З');
    assert_true(session.ui.paused);
}

TEST(the_clock_waits_for_the_first_key_and_again_after_the_focus_is_lost) {
    begin("bola9", "", SEAT_HUMAN, SPEED_INSTANT);
    assert_contains(panel()->message.text,
                    "The clock allows 3:00, and 20 s a turn. Your first key starts it.");
    assert_int_equal(pass(600000).wait, FOREVER);
    assert_true(press(PRESS_UP).save);
    settle(), pass(1000);
    session_lose_focus(&session, now);
    pass(600000);
    assert_string_equal(panel()->clock_note, "The clock is waiting");
    press('k'), pass(1000);
    session_begin(&session, session.preferences, now);
    session_skip_animation(&session, now), pass(600000);
    assert_int_equal(match->clock.game, 2000);
    assert_int_equal(match->moves, 1);
}

TEST(undoing_lets_nobody_wait_out_the_game) {
    for (const char *again = "rs"; *again; again++) {
        begin("bola9", "", SEAT_CPU, SPEED_INSTANT);
        press(PRESS_UP), settle();
        for (int round = 0; round < 3; round++) {
            pass(6000), press('u'), pass(6000);
            press(*again == 'r' ? 'r' : PRESS_UP), settle();
        }
        assert_int_equal(match->clock.game, 18000);
        pass(2000);
        assert_true(match->too_slow);
    }
}

TEST(the_games_clock_is_low_only_in_its_own_last_seconds) {
    begin("bola9", "time=30", SEAT_HUMAN, SPEED_INSTANT);
    press('k'), pass(15000);
    assert_true(panel()->countdown[0] && !panel()->clock_is_low);
    press(PRESS_UP), settle(), pass(6000);
    assert_true(!panel()->countdown[0] && panel()->clock_is_low);
}

/* How many of these keys are believed. Each comes `gap` after the one before, but the second after
 * `first_gap`. */
static int believed(const char *keys, Millis first_gap, Millis gap) {
    Typing typing = {0};
    Millis at = 5000;
    int count = 0;
    for (Millis next = first_gap; *keys; keys++, at += next, next = gap) {
        bool followed = keys[1] && next < typing_patience(&typing, *keys, at);
        count += !typing_is_run(&typing, *keys, at, followed);
    }
    return count;
}

TEST(a_terminal_tells_a_hand_from_a_paste_and_a_held_key) {
    assert_int_equal(believed("hola, llego luego", 0, 0), 0);
    assert_int_equal(believed("llllllllllll", 500, 33), 1);
    assert_int_equal(believed("llllllllllll", 250, 83), 1);
    assert_int_equal(believed("llllll", 150, 150), 6);
    assert_int_equal(believed("lulu", 40, 40), 4);
}
