/* Resigning, and ending a game whose result can no longer change. */
#include "support/games.h"

#include "analysis/review.h"
#include "judge/log/writer.h"
#include "judge/referee/referee.h"
#include "save/save.h"
#include "support/playing.h"

static void expect_the_same_from_its_save(const Match *played) {
    Field *save = save_write(played);
    Match *loaded = match_new();
    Text *error = TEXT(LANG_EN, TEXT_LINE);
    if (!save_read(save, loaded, error)) fail_msg("%s", error->chars);
    assert_true(loaded->length == played->length && loaded->resigned == played->resigned);
    assert_true(match_is_over(loaded) && match_winner(loaded) == match_winner(played));
    match_free(loaded);
    field_free(save);
}

static void expect_a_legal_log(const Match *played) {
    char *csv = log_write_csv(played);
    Referee referee = {.variant = played->setup.variant, .players_given = true};
    Verdict verdict;
    referee_check(&referee, "game.csv", csv, strlen(csv), &verdict);
    assert_true(verdict.kind == VERDICT_UNFINISHED || verdict.kind == VERDICT_OK);
    if (verdict.kind == VERDICT_UNFINISHED) assert_contains(verdict.message, "resigned or ended early");
    assert_in_range(verdict.moves, played->moves - 1, played->moves);
    referee_free(&referee);
    free(csv);
}

static void expect_its_replay_to_reach_the_end(const Match *played) {
    static Scene scene;
    session_end(&session);
    match_copy(&session.match, played);
    session_begin_replay(&session, (Preferences){LANG_EN, SPEED_INSTANT, INPUT_KEYS}, now);
    while (session_allows(&session, DO_FORWARD)) press(PRESS_RIGHT);
    assert_contains(panel()->prompt, "resign");
    Frame frame;
    Grid grid;
    session_frame(&session, &frame);
    match_game(played)->look->grid(&frame, &grid);
    match_game(played)->look->scene(&frame, &scene);
}

TEST(a_resignation_anywhere_loses_and_is_saved_logged_replayed_and_reviewed) {
    int resignations = 0, inside_a_move = 0;
    for (uint64_t number = 0; number < 90; number++) {
        Setup setup = random_setup(every_game()[number % 3], number);
        int person = (int)(number / 3) % setup.variant.players;
        for (int player = 0; player < MAX_PLAYERS; player++)
            setup.seats[player] = player == person ? SEAT_HUMAN : SEAT_RANDOM;
        Match *played = new_match(setup);
        int action = action_of_resigning(person), wait = 3 + (int)(number % 17);
        while (!match_is_over(played) && (played->moves < wait || !match_allows(played, action)))
            play_step(played);
        if (match_is_over(played)) continue;
        while (number % 2 && played->moves < wait + 2 && match_next_step(played).kind == STEP_DIE)
            play_step(played);
        bool is_inside = !match_next_step(played).opens_move;
        assert_false(match_try(played, action_of_resigning((person + 1) % setup.variant.players)));
        if (!match_try(played, action)) continue;
        resignations++;
        inside_a_move += is_inside;
        assert_true(match_is_over(played) && match_winner(played) != person &&
                    match_winner(played) != NOBODY);
        expect_the_same_from_its_save(played);
        expect_a_legal_log(played);
        expect_its_replay_to_reach_the_end(played);
        if (resignations > 6) continue;
        Review review = review_match(played, (Effort){5, 100}, (Workers){1});
        assert_true(review.chances[review.moves].win[match_winner(played)] == 1);
        review_free(&review);
    }
    assert_true(resignations > 40 && inside_a_move > 3);
}

TEST(among_three_people_the_game_goes_on_and_whoever_resigned_cannot_win) {
    int stopped_at_the_goal = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Match *played = new_match(setup_of("turtludo", "players=3", seed));
        assert_true(match_try(played, action_of_resigning(1)));
        assert_false(match_is_over(played) || match_try(played, action_of_resigning(1)));
        play_to_end(played);
        assert_true(match_winner(played) == 0 || match_winner(played) == 2);
        stopped_at_the_goal += book_winner(&played->book, &played->state) == 1;
        expect_the_same_from_its_save(played);
    }
    assert_true(stopped_at_the_goal > 0);
}

TEST(a_decided_game_never_changes_its_result) {
    int decided[3] = {0};
    for (uint64_t number = 0; number < 600; number++) {
        Setup setup = random_setup(every_game()[number % 3], number);
        for (int player = 0; player < MAX_PLAYERS; player++)
            if (setup.seats[player] == SEAT_BEST) setup.seats[player] = SEAT_CPU;
        Match *played = new_match(setup);
        while (!match_is_over(played) && !match_is_decided(played)) {
            assert_false(match_allows(played, ACTION_END_DECIDED));
            play_step(played);
        }
        if (match_is_over(played)) continue;
        int winner = match_winner(played);
        decided[number % 3]++;
        while (!match_is_over(played)) {
            play_step(played);
            assert_int_equal(match_winner(played), winner);
        }
    }
    assert_true(decided[0] == 0 && decided[1] > 20 && decided[2] > 20);
}

TEST(a_screen_asks_first_a_double_tap_is_no_answer_and_the_record_has_a_loss) {
    begin("turtludo", "players=4", SEAT_CPU, SPEED_NORMAL);
    for (int player = 1; player < MAX_PLAYERS; player++) session.match.setup.seats[player] = SEAT_CPU;
    session_begin(&session, session.preferences, now);
    press('x');
    press('x');
    assert_contains(panel()->card.body, "Are you sure?");
    press(PRESS_ESCAPE);
    pass(1000);
    press('x');
    assert_false(match_is_over(match));
    pass(1000);
    assert_true(press('x').save && session.ended_here);
    assert_contains(panel()->card.title, "You resign. ");

    Field *settings = field_add(NULL, NULL, FIELD_GROUP);
    win_record_count(settings, match);
    assert_int_equal(win_record_get(settings, &match->setup).lost, 1);
    field_free(settings);
    press('u');
    assert_true(!match_is_over(match) && match->resigned == 0);
}

TEST(between_friends_whoever_is_asked_resigns) {
    begin("turtludo", "players=3 six=pass", SEAT_HUMAN, SPEED_INSTANT);
    press('l');
    press('x');
    assert_contains(panel()->card.body, "Player 2: if you resign");
    pass(1000);
    press('x');
    assert_contains(panel()->message.text, "Player 2 resigns. The computer moves that piece");
    settle();
    assert_true(match->moves == 2 && match_next_step(match).player == 2);
    assert_string_equal(panel()->players[1].level, "resigned");
}

TEST(a_decided_game_says_so_once_and_one_key_ends_it_with_that_result) {
    begin("bola9", "time=0", SEAT_CPU, SPEED_INSTANT);
    for (int shot = 0; !match_is_decided(match); shot++) {
        assert_false(session_allows(&session, DO_END));
        session_command(&session, (Command){DO_ACT, chance_pick(chance_mix((uint64_t)shot), 4)}, now);
        settle();
    }
    int winner = match_winner(match);
    assert_contains(panel()->message.text, "Nobody can catch");
    press(PRESS_UP);
    settle();
    assert_int_equal(panel()->message.kind, MESSAGE_STORY);
    assert_true(press('f').save && match_is_over(match) && match_winner(match) == winner);
    assert_contains(panel()->card.title, "Ended early.");
    expect_the_same_from_its_save(match);
}
