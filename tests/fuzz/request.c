/* Any lines, as requests to a server that has one table: "PATH BODY", where * in the path is that table's
 * code, and a first character of 1 or 2 is that seat's token. No reply may show a token, or the seed of a
 * game that is not over. */
#include "online/server/api.h"
#include "os/scratch.h"
#include "store/json.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static TableList tables;
static char *folder;

static void remove_folder(void) {
    scratch_remove(folder);
}

static void check_secrets(const Field *body) {
    char *json = json_line_from_fields(body);
    for (int i = 0; i < tables.count; i++) {
        const Table *table = tables.all[i];
        const char *seed =
            text_printf(TEXT(LANG_EN, TEXT_WORD), "%llu", (unsigned long long)table->match.setup.seed);
        if (!match_is_over(&table->match) && strstr(json, seed)) abort();
        for (const SeatHolder *holder = table->seating.holders; holder < table->seating.holders + MAX_PLAYERS;
             holder++)
            if (holder->token[0] && strstr(json, holder->token) &&
                strcmp(field_find_text(body, "token"), holder->token) != 0)
                abort();
    }
    free(json);
}

static void send_line(char *line, Millis now) {
    const Table *table = tables.count > 0 ? tables.all[0] : NULL;
    char token[TOKEN_SIZE] = "";
    if (table && (*line == '1' || *line == '2'))
        memcpy(token, table->seating.holders[*line++ - '1'].token, TOKEN_SIZE);
    char *body = strchr(line, ' ');
    if (body) *body++ = '\0';
    char *after = strchr(line, '?');
    if (after) *after++ = '\0';
    Text path = text_new(LANG_EN);
    for (; *line; line++)
        *line == '*' && table ? text_add(&path, table->state.code) : text_add_part(&path, line, 1);
    Response response = api_answer(&tables, &(HttpRequest){body ? METHOD_POST : METHOD_GET,
                                                           path.chars,
                                                           after,
                                                           token,
                                                           "127.0.0.1",
                                                           {body, body ? strlen(body) : 0},
                                                           (Lang)(now / 1000 % LANG_COUNT),
                                                           now,
                                                           after /* which serves as a key too */});
    if (response.status == RESPONSE_LATER) table_end_poll(response.table, response.player, now);
    while (table_list_ask_thinker(&tables)) {
        thinker_think(&tables.thinker);
        table_list_take_plan(&tables, now);
    }
    if (response.body) check_secrets(response.body);
    field_free(response.body);
    text_free(&path);
}

static void open_tables(void) {
    Text *remarks = TEXT(LANG_EN, TEXT_LINE);
    memset(&tables, 0, sizeof tables);
    if (!table_list_open(&tables, folder, 0, remarks, remarks) || remarks->length > 0) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { MOST_LINES = 24, BETWEEN_LINES_MS = 7000 };
    if (!folder) {
        folder = scratch_make(TEXT(LANG_EN, TEXT_LINE));
        atexit(remove_folder);
    }
    open_tables();
    char *lines = copy_of_part((const char *)data, size), *line = strtok(lines, "\n");
    for (Millis count = 0; line && count < MOST_LINES; count++, line = strtok(NULL, "\n")) {
        table_list_pass_time(&tables, count * BETWEEN_LINES_MS);
        send_line(line, count * BETWEEN_LINES_MS);
    }
    free(lines);
    /* Whatever was stored must load again. */
    int count = tables.count;
    table_list_close(&tables, 0);
    open_tables();
    if (tables.count != count) abort();
    table_list_pass_time(&tables, INT64_MAX / 2);
    table_list_close(&tables, 0);
    return 0;
}
