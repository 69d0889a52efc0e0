/* A server's files, and its limits. */
#include "support/games.h"

#include "base/text/words.h"
#include "online/server/qr_maker.h"
#include "support/tables.h"

#include <signal.h>
#include <sys/resource.h>

#define FIXTURE_CODE "K7MW3D"

static const char new_table[] = "{'game': 'bola9', 'seats': 'human,cpu', 'rules': {'time': 0}}";

static const char *path_of(const char *name) {
    static char path[TEXT_PATH];
    return text_printf(TEXT_IN(LANG_EN, path), "%s/%s", tables.folder, name);
}

static Bytes fixture_bytes(void) {
    Bytes bytes;
    assert_true(file_read(RECREO_TESTS_FOLDER "/saves/table-1/" FIXTURE_CODE ".jsonl", &bytes,
                          TEXT(LANG_EN, TEXT_LINE)));
    return bytes;
}

static void put(const char *name, const char *data, size_t size) {
    assert_true(file_write(path_of(name), data, size, TEXT(LANG_EN, TEXT_LINE)));
}

static HttpStatus shoot(const Table *table) {
    return call_api(text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s/moves", table->state.code),
                    table->seating.holders[match_next_step(&table->match).player].token,
                    text_printf(TEXT(LANG_EN, TEXT_LINE), "{'at': %d, 'choice': '%s'}", table->match.length,
                                match_game(&table->match)->choices[0].id))
        .status;
}

TEST(a_table_of_version_1_opens_whole_and_goes_on) {
    Bytes bytes = fixture_bytes();
    put(FIXTURE_CODE ".jsonl", bytes.data, bytes.size);
    assert_string_equal(restart_server(0), "");
    const Field *state = call_api("v1/tables/k7mw3d", "", NULL).body;
    assert_string_equal(field_find_text(state, "status"), "playing");
    assert_string_equal(field_find(state, "names")->last->text, "Ñusta");
    assert_true(field_find_number(state, "hints") == 1);
    Table *table = table_list_find(&tables, FIXTURE_CODE);
    assert_int_equal(table->match.moves, 3);
    assert_int_equal(shoot(table), RESPONSE_DONE);
    free(bytes.data);
}

TEST(a_file_that_is_cut_anywhere_keeps_its_whole_lines_and_takes_more) {
    Bytes bytes = fixture_bytes();
    int lines = 0;
    for (size_t size = 1; size <= bytes.size; size++) {
        lines += bytes.data[size - 1] == '\n';
        if (lines < 2 || size % 7 != 0) continue;
        put(FIXTURE_CODE ".jsonl", bytes.data, size);
        assert_string_equal(restart_server(0), "");
        assert_int_equal(shoot(tables.all[0]), RESPONSE_DONE);
        assert_string_equal(restart_server(0), "");
        assert_int_equal(tables.all[0]->match.moves, lines - 1);
    }
    assert_int_equal(lines, 5);
    free(bytes.data);
}

TEST(a_damaged_table_is_set_aside_a_newer_one_is_left_and_the_others_load) {
    static const char newer[] = "{\"format\": \"recreo-table\", \"version\": 2}\n";
    Bytes bytes = fixture_bytes();
    put(FIXTURE_CODE ".jsonl", bytes.data, bytes.size);
    char *digit = strstr(bytes.data, "\"seed\":\"") + strlen("\"seed\":\"") + 5;
    *digit ^= 1;
    put("333333.jsonl", bytes.data, bytes.size);
    put("444444.jsonl", "\0\0\0\n", 4);
    put("666666.jsonl", newer, strlen(newer));
    put("777777.jsonl", "", 0);
    put("notes.jsonl", "mine", 4);
    const char *remarks = restart_server(0);
    assert_contains(remarks, "333333.jsonl.damaged'. Line 1: It has been altered");
    assert_contains(remarks, "444444.jsonl.damaged'. It is damaged: line 1");
    assert_contains(remarks, "666666.jsonl' was not loaded. A newer Recreo");
    assert_int_equal(tables.count, 1);
    assert_true(path_is_taken(path_of("333333.jsonl.damaged")) && path_is_taken(path_of("666666.jsonl")));
    assert_true(path_is_taken(path_of("notes.jsonl")) && !path_is_taken(path_of("777777.jsonl")));
    free(bytes.data);
}

static void limit_files_to(rlim_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

TEST(what_the_disk_refuses_is_not_done) {
    call_api("v1/tables", "", new_table);
    Table *table = tables.all[0];
    int length = table->match.length;
    limit_files_to(table->stored.size + 10);
    HttpStatus move = shoot(table);
    limit_files_to(10);
    HttpStatus opening = call_api("v1/tables", "", new_table).status;
    limit_files_to(RLIM_INFINITY);
    assert_true(move == RESPONSE_NOT_STORED && opening == RESPONSE_NOT_STORED);
    assert_true(table->match.length == length && tables.count == 1);
    assert_int_equal(shoot(table), RESPONSE_DONE);
    length = table->match.length;
    assert_string_equal(restart_server(0), "");
    assert_true(tables.count == 1 && tables.all[0]->match.length == length);
}

TEST(a_file_that_has_grown_large_is_written_anew) {
    call_api("v1/tables", "", new_table);
    shoot(tables.all[0]);
    tables.all[0]->stored.size = MAX_FILE_BYTES;
    assert_int_equal(shoot(tables.all[0]), RESPONSE_DONE);
    assert_int_equal(shoot(tables.all[0]), RESPONSE_DONE);
    int length = tables.all[0]->match.length;
    assert_string_equal(restart_server(0), "");
    assert_int_equal(tables.all[0]->match.length, length);
}

static const char *error_of(Response response) {
    return field_find_text(response.body, "error");
}

TEST(a_full_server_refuses_until_a_table_has_been_idle_and_in_the_end_all_expire) {
    enum { MINUTE_MS = 60000, DAY_MS = 24 * 60 * MINUTE_MS };
    for (int i = 0; i < MAX_TABLES; i++) {
        tables.quotas.count = 0;
        assert_int_equal(call_api("v1/tables", "", i == 7 ? "{'game': 'bola9'}" : new_table).status,
                         RESPONSE_CREATED);
    }
    char *waiting = copy_of(tables.all[7]->stored.path);
    const char *resting = text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s", tables.all[0]->state.code);
    Setup setup = tables.all[0]->match.setup;
    assert_string_equal(error_of(call_api("v1/tables", "", new_table)), "too_many_tables");
    now += 11 * (Millis)MINUTE_MS;
    assert_int_equal(call_api("v1/tables", "", "{'game': 'bola9'}").status, RESPONSE_CREATED);
    assert_false(path_is_taken(waiting));
    assert_string_equal(error_of(call_api("v1/tables", "", new_table)), "too_many_tables");
    table_list_pass_time(&tables, now += DAY_MS);
    assert_int_equal(tables.count, MAX_TABLES - 1);
    table_list_pass_time(&tables, now += 13 * (Millis)DAY_MS);
    assert_int_equal(tables.count, 0);

    /* One that is only on the disk must not pass for gone while there is no room for it. */
    for (int i = 0; i < MAX_TABLES; i++) table_list_add(&tables, setup, now);
    assert_string_equal(error_of(call_api(resting, "", NULL)), "too_many_tables");
    free(waiting);
}

TEST(a_game_in_progress_outlasts_any_holiday_and_a_finished_one_does_not) {
    const Millis holiday = 90 * (Millis)24 * 60 * 60000;
    call_api("v1/tables", "", new_table);
    call_api("v1/tables", "", new_table);
    assert_int_equal(shoot(tables.all[0]), RESPONSE_DONE);
    const char *left = text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s", tables.all[0]->state.code);
    const char *token = text_add(TEXT(LANG_EN, TEXT_LINE), tables.all[0]->seating.holders[0].token);
    int length = tables.all[0]->match.length;
    const char *resign =
        text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s/resign", tables.all[1]->state.code);
    assert_int_equal(call_api(resign, tables.all[1]->seating.holders[0].token, "{}").status, RESPONSE_DONE);
    const char *finished = text_add(TEXT(LANG_EN, TEXT_PATH), tables.all[1]->stored.path);

    table_list_pass_time(&tables, now += holiday);
    assert_int_equal(tables.count, 0);
    assert_false(path_is_taken(finished));
    assert_int_equal(field_find(call_api(left, token, NULL).body, "actions")->count, length);
    assert_int_equal(shoot(tables.all[0]), RESPONSE_DONE);
}

TEST(a_class_behind_one_address_meets_no_quota_and_a_guesser_does) {
    enum { CLASS = 80, LESSON_MINUTES = 90, MINUTES_A_GAME = 3 };
    for (int minute = 0; minute < LESSON_MINUTES;
         minute += MINUTES_A_GAME, now += 60000 * (Millis)MINUTES_A_GAME)
        for (int student = 0; student < CLASS; student++) {
            assert_false(quota_is_spent(&tables.quotas, "127.0.0.1", QUOTA_TABLES, now));
            quota_spend(&tables.quotas, "127.0.0.1", QUOTA_TABLES, now);
            assert_string_equal(error_of(call_api("v1/tables/AAAAAA", "", NULL)), "no_table");
        }
    call_api("v1/tables", "", new_table);
    const Table *table = tables.all[0];
    const char *path = text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s", table->state.code);
    for (int i = 0; i < QUOTA_AT_ONCE; i++)
        assert_string_equal(error_of(call_api("v1/tables/AAAAAA", "", NULL)), "no_table");
    assert_string_equal(error_of(call_api(path, "", NULL)), "too_many_wrong_codes");
    assert_int_equal(call_api(path, table->seating.holders[0].token, NULL).status, RESPONSE_OK);
    assert_false(quota_is_spent(&tables.quotas, "127.0.0.2", QUOTA_WRONG_CODES, now));
    now += 1000;
    assert_int_equal(call_api(path, "", NULL).status, RESPONSE_OK);
}

TEST(a_full_server_gives_up_tables_that_never_began_then_finished_ones_and_never_a_game) {
    enum { HOUR_MS = 3600000 };
    for (int i = 0; i < MAX_TABLES; i++) {
        tables.quotas.count = 0;
        now += i == MAX_TABLES - 1 ? HOUR_MS : 0;
        call_api("v1/tables", "", i == MAX_TABLES - 1 ? "{'game': 'bola9'}" : new_table);
    }
    Table *finished = tables.all[5];
    char *paths[] = {copy_of(tables.all[MAX_TABLES - 1]->stored.path), copy_of(finished->stored.path)};
    assert_true(table_end_early(finished, action_of_resigning(0)));
    now += 100 * (Millis)HOUR_MS;
    for (int i = 0; i < COUNT(paths); i++) {
        assert_true(path_is_taken(paths[i]));
        assert_int_equal(call_api("v1/tables", "", new_table).status, RESPONSE_CREATED);
        assert_false(path_is_taken(paths[i]));
        free(paths[i]);
    }
    assert_string_equal(error_of(call_api("v1/tables", "", new_table)), "too_many_tables");
}

/* What a local game's dealer plays, from the same seed and the same person's choices. */
static void expect_the_choices_of_best(const Match *served) {
    Match *local = new_match(served->setup);
    Dealer dealer;
    dealer_begin(&dealer, local);
    while (local->length < served->length) {
        HistoryEntry entry = served->history[local->length];
        if (!dealer_answer(&dealer, entry.kind == STEP_CHOICE ? entry.action : NO_ACTION))
            dealer_move(&dealer);
    }
    assert_true(history_continues(served, local));
    dealer_end(&dealer);
}

TEST(best_thinks_apart_from_its_table_which_keeps_no_study_and_it_chooses_as_at_home) {
    static const char *const bodies[] = {
        "{'game': 'bola9', 'seats': 'best,human', 'rules': {'time': 0, 'boost': 2}}",
        "{'game': 'tesoros', 'seats': 'best,human', 'rules': {'roll': 'two'}}"};
    for (int i = 0; i < COUNT(bodies); i++) {
        call_api("v1/tables", "", bodies[i]);
        Table *table = tables.all[i];
        int thoughts = 0;
        while (table->match.moves < 12 && !match_is_over(&table->match)) {
            thoughts += dealer_awaits_best(&table->dealer);
            let_best_think();
            Step step = match_next_step(&table->match);
            table_answer(table, step.kind == STEP_CHOICE ? table->match.moves / 2 % step.outcomes : NO_ACTION,
                         now);
            table_list_commit(&tables, table, now, TEXT(LANG_EN, TEXT_LINE));
        }
        assert_null(table->dealer.advisor.solver_tables);
        assert_true(thoughts > 0);           /* though doubles leave it no choice in some of its moves */
        assert_true(i > 0 || thoughts <= 2); /* in Bola 9, one thought serves five shots */
        expect_the_choices_of_best(&table->match);
    }
}

TEST(a_table_goes_on_after_a_restart_or_a_resignation_in_the_middle_of_a_thought) {
    call_api("v1/tables", "", "{'game': 'bola9', 'seats': 'best,human'}");
    assert_true(table_list_ask_thinker(&tables));
    assert_string_equal(restart_server(0), "");
    Table *table = tables.all[0];
    const char *path = text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s", table->state.code);
    call_api(path, "", NULL);
    assert_true(table_list_ask_thinker(&tables) && !table_list_ask_thinker(&tables));
    call_api(text_printf(TEXT(LANG_EN, TEXT_LINE), "%s/resign", path), table->seating.holders[1].token, "");
    thinker_think(&tables.thinker);
    table_list_take_plan(&tables, now);
    assert_true(match_is_over(&table->match) && table->match.moves == 0 && !table_list_ask_thinker(&tables));
}

static char *answer_to(const char *path, const char *token, const char *key, const char *body) {
    Response response = call_api_with_key(path, token, key, body);
    return copy_of(text_printf(
        TEXT(LANG_EN, TEXT_LINE), "%d %s %s %g", (int)response.status, field_find_text(response.body, "code"),
        field_find_text(response.body, "token"), field_find_number(response.body, "player")));
}

static void expect_the_same_answer_thrice(const char *path, const char *token, const char *body, int status) {
    char *first = answer_to(path, token, "a key", body);
    assert_int_equal(strtol(first, NULL, 10), status);
    for (int i = 0; i < 2; i++) {
        char *again = answer_to(path, token, "a key", body);
        assert_string_equal(again, first);
        assert_string_equal(restart_server(0), "");
        free(again);
    }
    free(first);
}

TEST(the_same_key_gets_the_same_answer_and_does_nothing_twice_after_a_restart_too) {
    expect_the_same_answer_thrice("v1/tables", "", "{'game': 'turtludo', 'players': 4}", RESPONSE_CREATED);
    assert_string_equal(error_of(call_api_with_key("v1/tables", "", "a key", new_table)), "key_reused");
    assert_int_equal(tables.count, 1);
    const char *seats = text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s/seats", tables.codes[0]);
    const char *leave = text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s/leave", tables.codes[0]);
    expect_the_same_answer_thrice(seats, "", "{'name': 'Beto'}", RESPONSE_CREATED);
    assert_int_equal(table_find_free_seat(tables.all[0]), 2);
    assert_string_equal(error_of(call_api_with_key(seats, "", "a key", "{'name': 'Eva'}")), "key_reused");

    const char *token = text_add(TEXT(LANG_EN, TEXT_WORD), tables.all[0]->seating.holders[1].token);
    expect_the_same_answer_thrice(leave, token, "", RESPONSE_DONE);
    expect_the_same_answer_thrice(seats, "", "{'name': 'Beto'}", RESPONSE_CREATED);
    assert_int_equal(table_find_free_seat(tables.all[0]), 1);
}

TEST(a_late_copy_of_a_leave_does_not_unseat_someone_who_has_come_back) {
    call_api("v1/tables", "", new_table);
    const SeatHolder *holder = &tables.all[0]->seating.holders[0];
    const char *leave = text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s/leave", tables.codes[0]);
    call_api_with_key(leave, holder->token, "k", "");
    assert_true(holder->left);
    call_api(text_printf(TEXT(LANG_EN, TEXT_LINE), "v1/tables/%s/seats", tables.codes[0]), holder->token, "");
    assert_int_equal(call_api_with_key(leave, holder->token, "k", "").status, RESPONSE_DONE);
    assert_false(holder->left);
}

TEST(only_a_link_that_another_device_can_open_has_a_qr_code) {
    for (const char *const *link = WORDS("http://127.0.0.1:8620/A", "http://LocalHost/A", "https://[::1]:1/A",
                                         "http://127.8.9.1/A", "http://0.0.0.0:8620/A");
         *link; link++)
        assert_int_equal(qr_make(*link).size, 0);
    for (const char *const *link = WORDS("http://192.168.1.20:8620/A", "https://127.example.org/A"); *link;
         link++)
        assert_true(qr_make(*link).size > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLES_TEST(a_table_of_version_1_opens_whole_and_goes_on),
        TABLES_TEST(a_file_that_is_cut_anywhere_keeps_its_whole_lines_and_takes_more),
        TABLES_TEST(a_damaged_table_is_set_aside_a_newer_one_is_left_and_the_others_load),
        TABLES_TEST(what_the_disk_refuses_is_not_done),
        TABLES_TEST(a_file_that_has_grown_large_is_written_anew),
        TABLES_TEST(a_full_server_refuses_until_a_table_has_been_idle_and_in_the_end_all_expire),
        TABLES_TEST(a_game_in_progress_outlasts_any_holiday_and_a_finished_one_does_not),
        TABLES_TEST(a_class_behind_one_address_meets_no_quota_and_a_guesser_does),
        TABLES_TEST(a_full_server_gives_up_tables_that_never_began_then_finished_ones_and_never_a_game),
        TABLES_TEST(best_thinks_apart_from_its_table_which_keeps_no_study_and_it_chooses_as_at_home),
        TABLES_TEST(a_table_goes_on_after_a_restart_or_a_resignation_in_the_middle_of_a_thought),
        TABLES_TEST(the_same_key_gets_the_same_answer_and_does_nothing_twice_after_a_restart_too),
        TABLES_TEST(a_late_copy_of_a_leave_does_not_unseat_someone_who_has_come_back),
        TABLES_TEST(only_a_link_that_another_device_can_open_has_a_qr_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
