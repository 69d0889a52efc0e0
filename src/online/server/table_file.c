#include "online/server/table_file.h"

#include "os/journal.h"
#include "save/actions.h"
#include "save/member.h"
#include "save/save.h"
#include "save/setup_reader.h"
#include "store/json.h"

enum { TABLE_VERSION = 1 };

/* A file that has grown past this is written anew as one line, so that it can always be read. */
enum { MOST_BYTES = MAX_FILE_BYTES / 2 };

static const char format_id[] = "recreo-table";

static bool is_same_holder(const SeatHolder *a, const SeatHolder *b) {
    return strcmp(a->token, b->token) == 0 && strcmp(a->name, b->name) == 0 && a->taken == b->taken &&
           a->stand_in == b->stand_in && a->left == b->left && a->idle == b->idle;
}

static bool is_seating_stored(const Table *table) {
    const Seating *now = &table->seating, *stored = &table->stored.seating;
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (!is_same_holder(&now->holders[player], &stored->holders[player])) return false;
    return now->started == stored->started && strcmp(now->rematch, stored->rematch) == 0 &&
           now->score.games == stored->score.games && receipts_are_equal(&now->receipts, &stored->receipts);
}

bool table_file_is_behind(const Table *table) {
    return table->stored.size == 0 || table->match.length != table->stored.length ||
           !is_seating_stored(table);
}

static void note_stored(Table *table) {
    table->stored.seating = table->seating;
    table->stored.length = table->match.length;
    table->stored.clock = table->match.clock;
}

static void write_beginning(Field *line, const Table *table) {
    field_add_text(line, "format", format_id);
    field_add_number(line, "version", TABLE_VERSION);
    field_add_number(line, "opened", (double)table->opened);
    save_write_players(line, &table->match.setup);
    field_without(line, "names");
    field_add_wide_number(line, "seed", table->match.setup.seed);
    field_add_flag(line, "hints", table->state.hints);
}

static void write_seating(Field *line, const Table *table) {
    Field *holders = field_add(line, "chairs", FIELD_LIST);
    for (int player = 0; player < table->match.setup.variant.players; player++) {
        const SeatHolder *holder = &table->seating.holders[player];
        Field *group = field_add(holders, NULL, FIELD_GROUP);
        field_add_text(group, "token", holder->token);
        field_add_text(group, "name", holder->name);
        field_add_flag(group, "taken", holder->taken);
        field_add_flag(group, "stand_in", holder->stand_in);
        field_add_flag(group, "left", holder->left);
        field_add_flag(group, "idle", holder->idle);
    }
    score_write(field_add(line, "score", FIELD_GROUP), table->seating.score, table_players(table));
    receipts_write(line, &table->seating.receipts);
    field_add_flag(line, "started", table->seating.started);
    field_add_text(line, "rematch", table->seating.rematch);
}

bool table_file_write(Table *table, Text *error) {
    bool anew = table->stored.size > MOST_BYTES;
    bool whole = anew || table->stored.size == 0;
    Field *line = field_add(NULL, NULL, FIELD_GROUP);
    if (whole) write_beginning(line, table);
    if (whole || !is_seating_stored(table)) write_seating(line, table);
    field_add_number(line, "told", (double)table->state.version);
    field_add_number(line, "at", whole ? 0 : table->stored.length);
    actions_write(line, &table->match, whole ? 0 : table->stored.length);
    char *json = json_line_from_fields(line);
    bool written = anew ? file_write(table->stored.path, json, strlen(json), error)
                        : journal_append(table->stored.path, &table->stored.size, json, error);
    if (written && anew) table->stored.size = strlen(json);
    if (written) note_stored(table);
    free(json);
    field_free(line);
    return written;
}

static bool is_newer(const Field *line) {
    return strcmp(field_find_text(line, "format"), format_id) == 0 &&
           field_find_number(line, "version") > TABLE_VERSION;
}

static bool read_whole_number(const Field *line, const char *key, int64_t *number, Text *error) {
    const Field *field = member_need(line, key, FIELD_NUMBER, error);
    if (!field) return false;
    if (!(field->number >= 0 && field->number < 0x1p52))
        return refuse(error, "Its '%s' holds the wrong kind of value.", key);
    *number = (int64_t)field->number;
    return true;
}

static bool read_beginning(const Field *line, Table *table, Text *error) {
    Setup setup;
    if (strcmp(field_find_text(line, "format"), format_id) != 0)
        return refuse(error, "It is not a Recreo table.");
    if (!member_need(line, "seed", FIELD_TEXT, error) || !member_need(line, "chairs", FIELD_LIST, error) ||
        !read_whole_number(line, "opened", &table->opened, error) || !setup_read(line, "", &setup, error))
        return false;
    setup.online = true;
    match_start_empty(&table->match, &setup);
    table->state.hints = field_find_number(line, "hints") != 0;
    return true;
}

static bool read_holder(const Field *group, SeatHolder *holder, Text *error) {
    const char *token = field_find_text(group, "token");
    const char *name = field_find_text(group, "name");
    if (*token && strlen(token) != TOKEN_LENGTH)
        return refuse(error, "Its '%s' holds the wrong kind of value.", "token");
    if (!name_is_valid(name, error)) return false;
    text_add(TEXT_IN(LANG_EN, holder->token), token);
    text_add(TEXT_IN(LANG_EN, holder->name), name);
    holder->taken = field_find_number(group, "taken") != 0;
    holder->stand_in = field_find_number(group, "stand_in") != 0;
    holder->left = field_find_number(group, "left") != 0;
    holder->idle = field_find_number(group, "idle") != 0;
    return true;
}

static bool read_seating(const Field *line, Table *table, Text *error) {
    const Field *holders = field_find(line, "chairs");
    const char *rematch = field_find_text(line, "rematch");
    if (!holders) return true;
    if (holders->count != table->match.setup.variant.players)
        return refuse(error, "Its '%s' holds the wrong kind of value.", "chairs");
    SeatHolder *holder = table->seating.holders;
    FOR_EACH_FIELD(group, holders) {
        if (!read_holder(group, holder, error)) return false;
        holder++;
    }
    table->seating.started = field_find_number(line, "started") != 0;
    code_read(rematch, strlen(rematch), table->seating.rematch);
    if (field_find(line, "score")) table->seating.score = score_read(field_find(line, "score"));
    return receipts_read(line, &table->seating.receipts, error);
}

static bool read_change(const Field *line, Table *table, Text *error) {
    if (field_find_number(line, "at") != table->match.length)
        return refuse(error, "A line is missing, or is there twice.");
    return read_whole_number(line, "told", &table->state.version, error) &&
           read_seating(line, table, error) && actions_read(line, CHANCE_CHECKED, &table->match, error);
}

static TableFileResult read_line(Bytes json, int number, Table *table, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Field *line = json_to_fields(json, TEXT(LANG_EN, TEXT_WORD));
    TableFileResult result = TABLE_FILE_DAMAGED;
    if (!line) {
        say(error, "It is damaged: line %d is not valid JSON.", number);
    } else if (is_newer(line)) {
        say(error, "A newer Recreo has stored it.");
        result = TABLE_FILE_SKIPPED;
    } else if ((number > 1 || read_beginning(line, table, cause)) && read_change(line, table, cause)) {
        result = TABLE_FILE_READ;
    } else {
        say(error, "Line %d: %s", number, cause->chars);
    }
    field_free(line);
    return result;
}

TableFileResult table_file_read(Table *table, Text *error) {
    Bytes bytes;
    if (!file_read(table->stored.path, &bytes, error)) return TABLE_FILE_SKIPPED;
    TableFileResult result = bytes.size == 0 ? TABLE_FILE_EMPTY : TABLE_FILE_READ;
    for (int number = 1; result == TABLE_FILE_READ; number++) {
        char *start = bytes.data + table->stored.size;
        char *end = memchr(start, '\n', bytes.size - table->stored.size);
        if (!end && number > 1) break;
        if (end) {
            table->stored.size += (size_t)(end + 1 - start);
            result = read_line((Bytes){start, (size_t)(end - start)}, number, table, error);
        } else {
            say(error, "It is cut short, at line %d.", number);
            result = TABLE_FILE_DAMAGED;
        }
    }
    free(bytes.data);
    note_stored(table);
    return result;
}
