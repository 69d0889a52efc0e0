/* A server's files, and its limits. */
#include "support/games.h"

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
    assert_string_equal(error_of(call_api("v1/tables", "", new_table)), "too_many_tables");
    now += 11 * (Millis)MINUTE_MS;
    assert_int_equal(call_api("v1/tables", "", "{'game': 'bola9'}").status, RESPONSE_CREATED);
    assert_false(path_is_taken(waiting));
    assert_string_equal(error_of(call_api("v1/tables", "", new_table)), "too_many_tables");
    table_list_pass_time(&tables, now += DAY_MS);
    assert_int_equal(tables.count, MAX_TABLES - 1);
    table_list_pass_time(&tables, now += 13 * (Millis)DAY_MS);
    assert_string_equal(restart_server(0), "");
    assert_int_equal(tables.count, 0);
    free(waiting);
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

TEST(only_a_few_tables_keep_a_study) {
    int studying = 0;
    for (int i = 0; i < MAX_STUDIES + 3; i++)
        call_api("v1/tables", "", "{'game': 'bola9', 'seats': 'best,human'}");
    for (int i = 0; i < tables.count; i++) studying += tables.all[i]->dealer.advisor.solver_tables != NULL;
    assert_int_equal(studying, MAX_STUDIES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_table_of_version_1_opens_whole_and_goes_on, tables_setup,
                                        tables_teardown),
        cmocka_unit_test_setup_teardown(a_file_that_is_cut_anywhere_keeps_its_whole_lines_and_takes_more,
                                        tables_setup, tables_teardown),
        cmocka_unit_test_setup_teardown(a_damaged_table_is_set_aside_a_newer_one_is_left_and_the_others_load,
                                        tables_setup, tables_teardown),
        cmocka_unit_test_setup_teardown(what_the_disk_refuses_is_not_done, tables_setup, tables_teardown),
        cmocka_unit_test_setup_teardown(a_file_that_has_grown_large_is_written_anew, tables_setup,
                                        tables_teardown),
        cmocka_unit_test_setup_teardown(
            a_full_server_refuses_until_a_table_has_been_idle_and_in_the_end_all_expire, tables_setup,
            tables_teardown),
        cmocka_unit_test_setup_teardown(a_class_behind_one_address_meets_no_quota_and_a_guesser_does,
                                        tables_setup, tables_teardown),
        cmocka_unit_test_setup_teardown(only_a_few_tables_keep_a_study, tables_setup, tables_teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
