/* Any lines, as requests to a hall that has one table: "PATH BODY", where * in the path is that table's code,
 * and a first character of 1 or 2 is that seat's token. No reply may show a token, or the seed of a game that
 * is not over. */
#include "online/server/api.h"
#include "os/scratch.h"
#include "store/json.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static Hall hall;
static char *folder;

static void remove_folder(void) {
    scratch_remove(folder);
}

static void check_secrets(const Field *body) {
    char *json = json_line_from_fields(body);
    for (int i = 0; i < hall.count; i++) {
        const Table *table = hall.tables[i];
        const char *seed =
            text_printf(TEXT(LANG_EN, TEXT_WORD), "%llu", (unsigned long long)table->match.setup.seed);
        if (!match_is_over(&table->match) && strstr(json, seed)) abort();
        for (const Chair *chair = table->seating.chairs; chair < table->seating.chairs + MAX_PLAYERS; chair++)
            if (chair->token[0] && strstr(json, chair->token) &&
                strcmp(field_find_text(body, "token"), chair->token) != 0)
                abort();
    }
    free(json);
}

static void send_line(char *line, Millis now) {
    const Table *table = hall.count > 0 ? hall.tables[0] : NULL;
    char token[TOKEN_SIZE] = "";
    if (table && (*line == '1' || *line == '2'))
        memcpy(token, table->seating.chairs[*line++ - '1'].token, TOKEN_SIZE);
    char *body = strchr(line, ' ');
    if (body) *body++ = '\0';
    char *after = strchr(line, '?');
    if (after) *after++ = '\0';
    Text path = text_new(LANG_EN);
    for (; *line; line++)
        *line == '*' && table ? text_add(&path, table->news.code) : text_add_part(&path, line, 1);
    Reply reply = api_answer(&hall, &(Call){body ? METHOD_POST : METHOD_GET,
                                            path.chars,
                                            after,
                                            token,
                                            "127.0.0.1",
                                            {body, body ? strlen(body) : 0},
                                            (Lang)(now / 1000 % LANG_COUNT),
                                            now});
    if (reply.status == REPLY_LATER) api_end_poll(reply.table, reply.player, now);
    if (reply.body) check_secrets(reply.body);
    field_free(reply.body);
    text_free(&path);
}

static void open_hall(void) {
    Text *remarks = TEXT(LANG_EN, TEXT_LINE);
    memset(&hall, 0, sizeof hall);
    if (!hall_open(&hall, folder, 0, remarks, remarks) || remarks->length > 0) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { MOST_LINES = 24, BETWEEN_LINES_MS = 7000 };
    if (!folder) {
        folder = scratch_make(TEXT(LANG_EN, TEXT_LINE));
        atexit(remove_folder);
    }
    open_hall();
    char *lines = copy_of_part((const char *)data, size), *line = strtok(lines, "\n");
    for (Millis count = 0; line && count < MOST_LINES; count++, line = strtok(NULL, "\n")) {
        hall_pass_time(&hall, count * BETWEEN_LINES_MS);
        send_line(line, count * BETWEEN_LINES_MS);
    }
    free(lines);
    /* Whatever was stored must load again. */
    int tables = hall.count;
    hall_close(&hall, 0);
    open_hall();
    if (hall.count != tables) abort();
    hall_pass_time(&hall, INT64_MAX / 2);
    hall_close(&hall, 0);
    return 0;
}
