/* Looking back: the list of moves, and a finished game's replay and review. */
#include "support/games.h"

#include "support/playing.h"

static void play_badly_to_the_end(void) {
    for (settle(); !match_is_over(match); settle()) {
        int action = match_next_step(match).kind == STEP_CHOICE ? 0 : NO_ACTION;
        session_command(&session, (Command){DO_ACT, action}, now);
    }
}

/* Returns the number of slices. */
static int work_out_review(void) {
    int slices = 0;
    for (Effects effects = press('e'); effects.wait == 0; effects = pass(0), slices++) {
        assert_int_equal(panel()->card.kind, CARD_REVIEW);
        assert_contains(panel()->card.body, "Working it out");
    }
    assert_non_null(panel()->card.review);
    return slices;
}

TEST(against_three_computers_the_moves_since_ones_own_are_marked) {
    Setup setup = setup_of("turtludo", "six=pass", 5);
    setup.variant.players = 4;
    setup.seats[1] = setup.seats[2] = setup.seats[3] = SEAT_CPU;
    begin_setup(setup, SPEED_NORMAL);
    press('l');
    assert_int_equal(panel()->move_count, 0);
    settle();
    assert_int_equal(panel()->move_count, 4);
    assert_int_equal(panel()->fresh_moves, 3);
    for (int i = 0; i < 4; i++) assert_int_equal(panel()->moves[i]->player, i);
    press('u');
    assert_int_equal(panel()->move_count, 0);
}

TEST(ones_own_turn_is_told_until_one_moves_again) {
    Setup setup = setup_of("turtludo", "", 5);
    setup.seats[1] = SEAT_CPU;
    setup.dice = (GivenActions){4, {5, 1, 2, 0}};
    begin_setup(setup, SPEED_NORMAL);
    press('l'), settle();
    assert_string_equal(panel()->own_turn, "");
    press('l'), settle();
    assert_string_equal(panel()->own_turn, "You: rolled 6, to step 6; rolled 2, to step 8.");
    assert_contains(panel()->round, "to step 8. Computer: rolled 3, to step 3.");
    press('l');
    assert_string_equal(panel()->round, "");
}

TEST(the_list_is_the_same_whether_it_was_played_or_loaded) {
    static MoveLine played[LISTED_MOVES];
    begin("bola9", "time=0 max_moves=150", SEAT_RANDOM, SPEED_INSTANT);
    play_badly_to_the_end();
    assert_int_equal(panel()->move_count, LISTED_MOVES);
    for (int i = 0; i < LISTED_MOVES; i++) played[i] = *panel()->moves[i];
    session_end(&session);
    session.move_list = (MoveList){0};
    session_begin(&session, session.preferences, now);
    for (int i = 0; i < LISTED_MOVES; i++) {
        assert_int_equal(panel()->moves[i]->number, match->moves - LISTED_MOVES + 1 + i);
        assert_string_equal(panel()->moves[i]->text, played[i].text);
    }
}

TEST(a_replay_leaves_the_finished_game_whole) {
    begin("tesoros", "", SEAT_CPU, SPEED_INSTANT);
    play_badly_to_the_end();
    int length = match->length;
    assert_false(press('v').save);
    press(PRESS_RIGHT);
    assert_int_equal(match->moves, 1);
    assert_int_equal(session_match_to_save(&session)->length, length);
    press('r');
    assert_int_equal(panel()->card.kind, CARD_REPORT);
    settle();
    press('v');
    session_end(&session);
    assert_int_equal(match->length, length);
}

static void check_mistakes(const char *game, const char *rules) {
    begin(game, rules, SEAT_CPU, SPEED_INSTANT);
    session_advisor(&session)->effort = (Effort){4000, 200000};
    play_badly_to_the_end();
    assert_true(work_out_review() >= match_recorded_moves(match));
    const Review *review = &session.replay->screen.review;
    assert_true(review->mistake_count > 1);
    assert_int_equal(review->mistakes[0].player, 0);
    press(PRESS_ENTER);
    for (const Mistake *mistake = review->mistakes; mistake < review->mistakes + review->mistake_count;
         mistake++) {
        Frame frame;
        session_frame(&session, &frame);
        assert_true(frame.asking && frame.next.kind == STEP_CHOICE && frame.next.player == mistake->player);
        assert_int_equal(match->history[match->length].action, mistake->played);
        assert_int_not_equal(frame.hint, mistake->played);
        assert_contains(panel()->message.text, frame_choice_label(match_game(match), &frame, frame.hint));
        press('x');
    }
    press(PRESS_RIGHT);
    assert_int_equal(match->moves, review->mistakes[0].move);
    assert_int_equal(work_out_review(), 0);
}

TEST(a_review_comes_in_slices_and_each_mistake_leads_to_its_position) {
    check_mistakes("bola9", "time=0 boost=2");
    check_mistakes("turtludo", "roll=two");
    check_mistakes("tesoros", "roll=two");
    session_end(&session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(against_three_computers_the_moves_since_ones_own_are_marked),
        cmocka_unit_test(ones_own_turn_is_told_until_one_moves_again),
        cmocka_unit_test(the_list_is_the_same_whether_it_was_played_or_loaded),
        cmocka_unit_test(a_replay_leaves_the_finished_game_whole),
        cmocka_unit_test(a_review_comes_in_slices_and_each_mistake_leads_to_its_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
