#include "online/server/hall.h"

#include "online/server/secret.h"
#include "online/server/table_file.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/ledger.h"
#include "os/time.h"

enum { MINUTE_MS = 60 * 1000, HOUR_MS = 60 * MINUTE_MS, DAY_MS = 24 * HOUR_MS, NANOSECONDS_IN_MS = 1000000 };

/* How long a table may be idle before it is removed; and before it gives way to a new one in a full hall. */
static Millis lifetime_of(const Table *table) {
    return table->seating.started ? 14 * (Millis)DAY_MS : DAY_MS;
}

static Millis tenure_of(const Table *table) {
    return table->seating.started && !match_is_over(&table->match) ? HOUR_MS : 10 * MINUTE_MS;
}

static void note_due(Hall *hall, const Table *table) {
    hall->due = sooner(hall->due, sooner(table->due, table->touched + lifetime_of(table)));
}

static void enter(Hall *hall, Table *table, const char code[CODE_SIZE]) {
    assert(hall->count < MAX_TABLES);
    memcpy(table->news.code, code, CODE_SIZE);
    text_printf(TEXT_IN(LANG_EN, table->news.link), "%s%s", hall->address, code);
    dealer_begin(&table->dealer, &table->match);
    memcpy(hall->codes[hall->count], code, CODE_SIZE);
    hall->tables[hall->count++] = table;
}

static void take_out(Hall *hall, int index, Millis now) {
    Table *table = hall->tables[index];
    if (hall->tell) hall->tell(table, now);
    for (int i = 0; i < MAX_STUDIES; i++)
        if (hall->studying[i] == table) hall->studying[i] = NULL;
    table_free(table);
    hall->tables[index] = hall->tables[--hall->count];
    memmove(hall->codes[index], hall->codes[hall->count], CODE_SIZE);
}

static void remove_for_good(Hall *hall, int index, Millis now) {
    file_remove(hall->tables[index]->stored.path);
    take_out(hall, index, now);
}

static char *path_of(const Hall *hall, const char *code) {
    return path_join(hall->folder, text_printf(TEXT(LANG_EN, TEXT_WORD), "%s." TABLE_FILE_ENDING, code));
}

static void report_unloaded(const char *path, TableFileResult result, const char *cause, Text *remarks) {
    if (result == TABLE_FILE_EMPTY)
        file_remove(path);
    else if (result == TABLE_FILE_DAMAGED && ledger_set_aside(path, "damaged", TEXT(LANG_EN, TEXT_WORD)))
        say(remarks, "A damaged table was set aside as '%s.damaged'. %s\n", SAFE(path), cause);
    else
        say(remarks, "The table in '%s' was not loaded. %s\n", SAFE(path), cause);
}

static void load(Hall *hall, const char *path, const char code[CODE_SIZE], Millis now, Text *remarks) {
    Text *cause = TEXT(remarks->lang, TEXT_PARAGRAPH);
    Millis idle = (time_of_day() - path_changed(path)) / NANOSECONDS_IN_MS;
    Table *table = table_new(idle > 0 ? now - idle : now);
    table->stored.path = copy_of(path);
    TableFileResult result = TABLE_FILE_NOT_FOR_NOW;
    if (hall->count < MAX_TABLES)
        result = table_file_read(table, cause);
    else
        say(cause, "The server already has its limit of %d tables.", MAX_TABLES);
    if (result != TABLE_FILE_READ) {
        report_unloaded(path, result, cause->chars, remarks);
        table_free(table);
        return;
    }
    /* Not every version is stored. None has ever passed the table's age in milliseconds, so that is a new
     * one. */
    int64_t age = time_of_day() / NANOSECONDS_IN_MS - table->opened;
    table->news.version = age > table->news.version ? age : table->news.version + 1;
    enter(hall, table, code);
}

bool hall_open(Hall *hall, const char *folder, Millis now, Text *remarks, Text *error) {
    hall->folder = copy_of(folder);
    char *own = path_join(folder, "server");
    LockResult locked = folder_make(folder, error) ? lock_take(&hall->lock, own, error) : LOCK_FAILED;
    free(own);
    if (locked == LOCK_REFUSED) say(error, "Another server has it. Choose another with --dir.");
    Listing listing = {0};
    bool listed = locked == LOCK_GRANTED && folder_list(folder, &listing, error);
    for (int i = 0; listed && i < listing.count; i++) {
        const char *path = listing.entries[i].path, *name = path_name(path);
        char code[CODE_SIZE];
        if (strspn(name, CODE_CHARACTERS) == CODE_LENGTH &&
            strcmp(name + CODE_LENGTH, "." TABLE_FILE_ENDING) == 0 && code_read(name, CODE_LENGTH, code))
            load(hall, path, code, now, remarks);
    }
    listing_free(&listing);
    hall_pass_time(hall, now);
    return listed;
}

void hall_close(Hall *hall, Millis now) {
    while (hall->count > 0) take_out(hall, hall->count - 1, now);
    lock_release(&hall->lock);
    free(hall->folder);
}

Table *hall_find(const Hall *hall, const char code[CODE_SIZE]) {
    for (int i = 0; i < hall->count; i++)
        if (memcmp(hall->codes[i], code, CODE_SIZE) == 0) return hall->tables[i];
    return NULL;
}

bool hall_make_room(Hall *hall, Millis now) {
    if (hall->count < MAX_TABLES) return true;
    int idlest = -1;
    Millis earliest = now;
    for (int i = 0; i < hall->count; i++) {
        Millis end = hall->tables[i]->touched + tenure_of(hall->tables[i]);
        if (end > earliest) continue;
        earliest = end;
        idlest = i;
    }
    if (idlest >= 0) remove_for_good(hall, idlest, now);
    return idlest >= 0;
}

Table *hall_add(Hall *hall, Setup setup, Millis now) {
    Table *table = table_new(now);
    char code[CODE_SIZE];
    do {
        secret_code(code);
        free(table->stored.path);
        table->stored.path = path_of(hall, code);
    } while (hall_find(hall, code) || path_is_taken(table->stored.path));
    table->opened = time_of_day() / NANOSECONDS_IN_MS;
    setup.seed = secret_seed();
    match_start(&table->match, &setup);
    enter(hall, table, code);
    table_touch(table, NOBODY, now);
    return table;
}

static void limit_studies(Hall *hall, Table *table) {
    int place = 0;
    while (place < MAX_STUDIES - 1 && hall->studying[place] != table) place++;
    if (hall->studying[place] && hall->studying[place] != table)
        advisor_forget(&hall->studying[place]->dealer.advisor);
    for (; place > 0; place--) hall->studying[place] = hall->studying[place - 1];
    hall->studying[0] = table;
}

bool hall_commit(Hall *hall, Table *table, Millis now, Text *error) {
    int64_t version = table->news.version;
    bool stored = table_commit(table, now, error);
    if (table->stored.size == 0) {
        assert(hall->tables[hall->count - 1] == table);
        take_out(hall, hall->count - 1, now);
        return false;
    }
    if (table->dealer.advisor.study) limit_studies(hall, table);
    if (table->news.version != version && hall->tell) {
        hall->tell(table, now);
        table_commit(table, now, error); /* that has ended their polls, so see that they come back */
    }
    note_due(hall, table);
    return stored;
}

void hall_pass_time(Hall *hall, Millis now) {
    hall->due = FOREVER;
    for (int i = hall->count - 1; i >= 0; i--) {
        Table *table = hall->tables[i];
        if (now >= table->touched + lifetime_of(table)) {
            remove_for_good(hall, i, now);
        } else if (table->due != FOREVER && now >= table->due) {
            table_pass_time(table, now);
            hall_commit(hall, table, now,
                        TEXT(LANG_EN, TEXT_WORD)); /* a move that is not kept is made again later */
        } else {
            note_due(hall, table);
        }
    }
}
