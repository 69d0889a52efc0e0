/* Whole games between a server and its clients' sessions. */
#include "support/games.h"

#include "save/save.h"
#include "store/json.h"
#include "support/tables.h"

static Device *const ana = &devices[0], *const beto = &devices[1];

static Table *current_table(void) {
    return table_list_find(&tables, ana->client.code);
}

static bool has_everyone_seen_the_end(void) {
    for (const Device *device = devices; device < devices + DEVICES; device++)
        if (device->on && !session_allows(&device->session, DO_AGAIN)) return false;
    return true;
}

static void play_a_moment(void) {
    for (int i = 0; i < DEVICES; i++)
        if (!device_move(&devices[i]) && devices[i].on && session_is_moving(&devices[i].session))
            device_do(&devices[i], DO_NOTHING);
    run_for(100);
}

static void play_out(void) {
    for (int moments = 0; !has_everyone_seen_the_end(); moments++) {
        assert_true(moments < 200000);
        play_a_moment();
    }
}

static char *json_of(const Match *kept) {
    Field *save = save_write(kept);
    char *json = json_from_fields(save, false);
    field_free(save);
    return json;
}

static void expect_the_servers_save_everywhere(void) {
    field_free(table_write_state(current_table(), now)); /* which puts the names in its match */
    char *servers = json_of(&current_table()->match);
    for (const Device *device = devices; device < devices + DEVICES && device->on; device++) {
        char *own = json_of(session_match_to_save(&device->session));
        assert_string_equal(own, servers);
        free(own);
    }
    free(servers);
}

static Setup short_game(const Game *game, uint64_t number) {
    Setup setup = random_setup(game, number);
    setup.variant = variant_default(game);
    setup.variant.players = max_int(game->min_players, game->max_players - (int)number % 2);
    for (int option = 0; option < game->option_count && number % 2; option++)
        if (game->options[option].lively) setup.variant.value[option] = game->options[option].lively;
    setup.seats[0] = setup.seats[setup.variant.players - 1] = SEAT_HUMAN;
    return setup;
}

TEST(every_game_ends_in_the_same_save_for_all_and_no_seed_is_known_before) {
    for (uint64_t number = 0; number < 6; number++) {
        Table *table = seat_devices(short_game(every_game()[number / 2], number));
        assert_null(session_match_to_save(&ana->session));
        assert_int_equal(ana->client.match.setup.seed, 0);
        assert_true(table->match.setup.seed > UINT32_MAX);
        assert_false(session_allows(&ana->session, DO_UNDO) || session_allows(&ana->session, DO_ODDS));
        play_out();
        expect_the_servers_save_everywhere();
    }
}

TEST(a_game_comes_through_lost_requests_lost_replies_and_restarts) {
    for (uint64_t number = 0; number < 3; number++) {
        lost_in_100 = 0;
        seat_devices(short_game(every_game()[number], 1));
        lost_in_100 = 15;
        for (int moments = 1; !has_everyone_seen_the_end(); moments++) {
            assert_true(moments < 400000);
            if (moments % 997 == 0) assert_string_equal(restart_server(5000), "");
            play_a_moment();
        }
        expect_the_servers_save_everywhere();
    }
}

static void wait_until_asked(const Device *device) {
    for (int moments = 0; !session_allows(&device->session, DO_ACT); moments++) {
        assert_true(moments < 1000);
        run_for(50);
    }
}

static Device *asked_next(const Table *table) {
    return &devices[match_next_step(&table->match).player];
}

TEST(the_clock_starts_once_a_move_has_been_seen_and_then_shoots_for_the_slow) {
    Table *table = seat_devices(setup_of("bola9", "time=600 shot_time=10", 0));
    wait_until_asked(ana);
    device_move(ana);
    run_for(100);
    Device *next = asked_next(table);
    wait_until_asked(next);
    assert_true(next->session.match.clock.turn <= 200);
    run_for(9500);
    assert_int_equal(table->match.moves, 1);
    assert_contains(panel_of(&next->session)->countdown, "Random move in");
    run_for(5000);
    assert_true(table->match.moves == 2 && table->match.too_slow);
}

TEST(the_time_that_a_server_was_down_is_nobodys) {
    seat_devices(setup_of("bola9", "time=60 shot_time=10", 0));
    run_for(8000);
    ana->cut = beto->cut = true;
    restart_server(3600000);
    run_for(60000);
    assert_contains(panel_of(&ana->session)->status, "The server does not answer. Your seat is kept.");
    ana->cut = beto->cut = false;
    run_for(9000);
    assert_string_equal(panel_of(&ana->session)->status, "");
    assert_int_equal(current_table()->match.moves, 0);
    assert_true(device_move(ana));
}

TEST(a_game_ends_when_its_time_does) {
    Table *table = seat_devices(setup_of("bola9", "time=30 shot_time=0", 0));
    run_for(40000);
    assert_true(table->match.timed_out && has_everyone_seen_the_end());
    expect_the_servers_save_everywhere();
}

TEST(after_a_minute_away_the_computer_may_play_a_seat_until_its_player_returns) {
    Table *table = seat_devices(setup_of("turtludo", "six=pass", 0));
    const char *stand_ins =
        text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s/stand-ins", table->state.code);
    beto->cut = true;
    wait_until_asked(ana);
    device_move(ana);
    run_for(50000);
    assert_string_equal(panel_of(&ana->session)->status, "Beto has lost the connection.");
    assert_false(session_allows(&ana->session, DO_HAND_OVER));
    assert_int_equal(call_api(stand_ins, ana->client.token, "{'player': 2}").status, RESPONSE_CONFLICT);
    run_for(11000);
    device_do(ana, DO_HAND_OVER);
    wait_until_asked(ana);
    assert_int_equal(table->match.moves, 2);
    assert_string_equal(panel_of(&ana->session)->players[1].level, "computer plays");

    beto->cut = false;
    run_for(10000);
    device_move(ana);
    wait_until_asked(beto);
    assert_int_equal(table->match.moves, 3);
}

TEST(a_table_that_everyone_has_left_waits_for_them) {
    Table *table = seat_devices(setup_of("turtludo", "six=pass", 0));
    for (Device *device = ana; device <= beto; device++) {
        device_do(device, DO_PAUSE);
        assert_int_equal(device_do(device, DO_MENU).leave, LEAVE_TO_MENU);
        run_for(1000);
    }
    assert_int_equal(table->match.moves, 1);
    const char *seats = text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s/seats", table->state.code);
    assert_int_equal(call_api(seats, "", "").status, RESPONSE_CONFLICT);
    assert_true(field_find_number(call_api(seats, ana->client.token, "").body, "player") == 1);
    assert_true(table->match.moves == 2 && table_asks(table, 0));
}

TEST(a_rematch_moves_everyone_up_and_keeps_the_score) {
    Table *first = seat_devices(setup_of("turtludo", "", 0));
    play_out();
    int winner = match_winner(&first->match);
    device_do(beto, DO_AGAIN);
    run_for(1000);
    assert_int_equal(panel_of(&beto->session)->card.kind, CARD_LOBBY);
    assert_string_equal(panel_of(&ana->session)->status, "A rematch is waiting.");
    assert_int_equal(
        call_api(text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s/seats", beto->client.code), "", "")
            .status,
        RESPONSE_CONFLICT);
    device_do(ana, DO_AGAIN);
    wait_until_asked(beto);
    assert_true(tables.count == 2 && beto->client.player == 0 && ana->client.player == 1);
    assert_contains(panel_of(&ana->session)->score, winner == 0 ? "Beto: 0 · Ana: 1" : "Beto: 1 · Ana: 0");
}

TEST(a_second_tap_does_not_leave_the_table_that_the_first_has_opened) {
    Setup setup = setup_of("tesoros", "", 0);
    client_open(&ana->client, &setup, false, "");
    ana->on = true;
    run_for(100);
    session_debounce(&ana->session);
    assert_int_equal(device_do(ana, DO_MENU).leave, LEAVE_NOT);
    run_for(1000);
    assert_int_equal(device_do(ana, DO_MENU).leave, LEAVE_TO_MENU);
    run_for(100);
    assert_int_equal(table_find_free_seat(current_table()), 0);
}

TEST(a_client_sees_through_dice_that_did_not_come_from_the_seed) {
    Table *table = seat_devices(setup_of("turtludo", "", 0));
    play_out();
    table->match.setup.seed++;
    Field *fields = table_write_state(table, now);
    Text *error = TEXT(LANG_EN, TEXT_LINE);
    assert_false(table_state_read(fields, &(TableState){0}, new_match(setup_of("turtludo", "", 0)), error));
    assert_contains(error->chars, "has been altered");
    field_free(fields);
}

TEST(someone_who_is_there_and_does_not_move_is_warned_then_replaced_and_comes_back_only_by_asking) {
    Table *table = seat_devices(setup_of("turtludo", "six=pass", 0));
    run_for(38000);
    assert_string_equal(panel_of(&ana->session)->status, "");
    run_for(10000);
    assert_contains(panel_of(&ana->session)->status, "Move soon");
    assert_false(session_allows(&beto->session, DO_HAND_OVER));
    run_for(16000);
    assert_contains(panel_of(&beto->session)->status, "Ana has not moved for a minute.");
    assert_int_equal(table->state.attendance[0], ATTEND_AWAY);
    device_do(beto, DO_HAND_OVER);
    wait_until_asked(beto);
    restart_server(0);
    run_for(120000);
    assert_contains(panel_of(&ana->session)->status, "The computer is playing for you.");
    assert_string_equal(panel_of(&beto->session)->status, "The computer plays for Ana.");
    device_do(ana, DO_SIT);
    run_for(500);
    device_move(beto);
    wait_until_asked(ana);
    assert_true(current_table()->match.moves == 2 && !session_allows(&beto->session, DO_HAND_OVER));
}

TEST(someone_who_plays_only_the_computer_is_not_hurried) {
    Setup setup = setup_of("turtludo", "", 0);
    setup.seats[1] = SEAT_CPU;
    seat_devices(setup);
    run_for(120000);
    assert_string_equal(panel_of(&ana->session)->status, "");
}

TEST(clients_whose_replies_are_lost_open_one_table_and_take_one_seat_each) {
    Setup setup = setup_of("turtludo", "players=3", 0);
    for (int i = 0; i < 2; i++) {
        Device *device = &devices[i];
        text_printf(TEXT_IN(LANG_EN, device->client.secret), "secret of %d", i);
        if (i == 0)
            client_open(&device->client, &setup, false, "Ana");
        else
            client_sit(&device->client, ana->client.code, "", "Beto");
        device->on = device->deaf = true;
        run_for(8000);
        restart_server(0);
        device->deaf = false;
        run_for(3000);
        assert_true(device->client.has_table && device->client.player == i);
    }
    assert_true(tables.count == 1 && table_find_free_seat(current_table()) == 2);
}

static void resign(Device *device) {
    device_do(device, DO_RESIGN);
    run_for(1000);
    device_do(device, DO_RESIGN);
    run_for(2000);
}

TEST(a_player_resigns_out_of_turn_and_the_saved_result_cannot_be_undone) {
    Table *table = seat_devices(setup_of("tesoros", "", 0));
    const char *end = text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s/end", table->state.code);
    assert_string_equal(field_find_text(call_api(end, ana->client.token, "").body, "error"), "not_decided");
    resign(beto);
    assert_contains(panel_of(&ana->session)->card.title, "Beto resigns. Ana");
    assert_string_equal(restart_server(0), "");
    expect_the_servers_save_everywhere();

    Field *save = save_write(session_match_to_save(&beto->session));
    session_end(&session);
    assert_true(save_read(save, &session.match, TEXT(LANG_EN, TEXT_LINE)));
    session_begin(&session, beto->session.preferences, now);
    press('u');
    assert_true(match_is_over(match) && !session_allows(&session, DO_UNDO));
    field_free(save);
}

TEST(either_player_ends_a_decided_game) {
    Table *table = seat_devices(setup_of("tesoros", "items=0", 0));
    run_for(1000);
    assert_contains(panel_of(&ana->session)->message.text, "can only end in a draw");
    device_do(beto, DO_END);
    run_for(2000);
    assert_true(has_everyone_seen_the_end() && match_winner(&table->match) == NOBODY);
    expect_the_servers_save_everywhere();
}

TEST(a_declined_rematch_says_so_and_a_stranger_inherits_nothing) {
    seat_devices(setup_of("turtludo", "", 0));
    resign(ana);
    device_do(ana, DO_AGAIN);
    run_for(1000);
    device_do(beto, DO_MENU);
    run_for(1000);
    assert_contains(panel_of(&ana->session)->card.body, "Beto (red): has declined");
    assert_contains(panel_of(&ana->session)->status, "Beto does not want a rematch. Press C");
    assert_contains(panel_of(&ana->session)->score, "Beto: 1");

    Device *stranger = &devices[2];
    client_watch(&stranger->client, ana->client.code);
    stranger->on = true;
    run_for(1000);
    assert_int_equal(device_do(stranger, DO_SIT).leave, LEAVE_TO_SEAT);
    call_api(text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s/seats", ana->client.code), "", "");
    restart_server(0);
    run_for(3000);
    assert_false(session_allows(&stranger->session, DO_SIT));
    assert_string_equal(panel_of(&ana->session)->score, "");
    assert_string_equal(ana->session.match.setup.names[0], "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLES_TEST(every_game_ends_in_the_same_save_for_all_and_no_seed_is_known_before),
        TABLES_TEST(a_game_comes_through_lost_requests_lost_replies_and_restarts),
        TABLES_TEST(the_clock_starts_once_a_move_has_been_seen_and_then_shoots_for_the_slow),
        TABLES_TEST(the_time_that_a_server_was_down_is_nobodys),
        TABLES_TEST(a_game_ends_when_its_time_does),
        TABLES_TEST(after_a_minute_away_the_computer_may_play_a_seat_until_its_player_returns),
        TABLES_TEST(a_table_that_everyone_has_left_waits_for_them),
        TABLES_TEST(a_rematch_moves_everyone_up_and_keeps_the_score),
        TABLES_TEST(a_second_tap_does_not_leave_the_table_that_the_first_has_opened),
        TABLES_TEST(a_client_sees_through_dice_that_did_not_come_from_the_seed),
        TABLES_TEST(
            someone_who_is_there_and_does_not_move_is_warned_then_replaced_and_comes_back_only_by_asking),
        TABLES_TEST(someone_who_plays_only_the_computer_is_not_hurried),
        TABLES_TEST(clients_whose_replies_are_lost_open_one_table_and_take_one_seat_each),
        TABLES_TEST(a_player_resigns_out_of_turn_and_the_saved_result_cannot_be_undone),
        TABLES_TEST(either_player_ends_a_decided_game),
        TABLES_TEST(a_declined_rematch_says_so_and_a_stranger_inherits_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
