#include "online/server/table_list.h"

#include "http/secret.h"
#include "online/server/table_commit.h"
#include "online/server/table_file.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/journal.h"
#include "os/time.h"

enum { MINUTE_MS = 60 * 1000, HOUR_MS = 60 * MINUTE_MS, DAY_MS = 24 * HOUR_MS, NANOSECONDS_IN_MS = 1000000 };

/* How long a table may be idle before it leaves the memory. */
static Millis lifetime_of(const Table *table) {
    return table->seating.started ? 14 * (Millis)DAY_MS : DAY_MS;
}

static bool has_expired(const Table *table, Millis now) {
    return now >= table->touched + lifetime_of(table);
}

static void note_due(TableList *list, const Table *table) {
    list->due = sooner(list->due, sooner(table->due, table->touched + lifetime_of(table)));
}

static void enter(TableList *list, Table *table, const char code[CODE_SIZE]) {
    assert(list->count < MAX_TABLES);
    memcpy(table->state.code, code, CODE_SIZE);
    text_printf(TEXT_IN(LANG_EN, table->state.link), "%s%s", list->address, code);
    dealer_begin(&table->dealer, &table->match);
    table->dealer.defers_best = true;
    memcpy(list->codes[list->count], code, CODE_SIZE);
    list->all[list->count++] = table;
}

static void take_out(TableList *list, int index, Millis now) {
    Table *table = list->all[index];
    if (list->on_change) list->on_change(table, now);
    table_free(table);
    list->all[index] = list->all[--list->count];
    memmove(list->codes[index], list->codes[list->count], CODE_SIZE);
}

static void remove_for_good(TableList *list, int index, Millis now) {
    file_remove(list->all[index]->stored.path);
    take_out(list, index, now);
}

/* The players of a game in progress may still come back, so its file stays. */
static void expire(TableList *list, int index, Millis now) {
    const Table *table = list->all[index];
    if (table->seating.started && !match_is_over(&table->match))
        take_out(list, index, now);
    else
        remove_for_good(list, index, now);
}

static char *path_of(const TableList *list, const char *code) {
    return path_join(list->folder, text_printf(TEXT(LANG_EN, TEXT_WORD), "%s." TABLE_FILE_ENDING, code));
}

static void report_unloaded(const char *path, TableFileResult result, const char *cause, Text *remarks) {
    if (result == TABLE_FILE_EMPTY)
        file_remove(path);
    else if (result == TABLE_FILE_DAMAGED && journal_set_aside(path, "damaged", TEXT(LANG_EN, TEXT_WORD)))
        say(remarks, "A damaged table was set aside as '%s.damaged'. %s\n", SAFE(path), cause);
    else
        say(remarks, "The table in '%s' was not loaded. %s\n", SAFE(path), cause);
}

/* There must be room. NULL if the file does not load. */
static Table *load(TableList *list, const char *path, const char code[CODE_SIZE], Millis now, Text *remarks) {
    Text *cause = TEXT(remarks->lang, TEXT_PARAGRAPH);
    Millis idle = (time_of_day() - path_changed(path)) / NANOSECONDS_IN_MS;
    Table *table = table_new(idle > 0 ? now - idle : now);
    table->stored.path = copy_of(path);
    TableFileResult result = table_file_read(table, cause);
    if (result != TABLE_FILE_READ) {
        report_unloaded(path, result, cause->chars, remarks);
        table_free(table);
        return NULL;
    }
    /* Clients may have seen versions that were never stored, and the new one must differ from those. None can
     * have passed the table's age in milliseconds. */
    int64_t age = time_of_day() / NANOSECONDS_IN_MS - table->opened;
    table->state.version = age > table->state.version ? age : table->state.version + 1;
    enter(list, table, code);
    return table;
}

static bool read_file_name(const char *name, char code[CODE_SIZE]) {
    return strspn(name, CODE_CHARACTERS) == CODE_LENGTH &&
           strcmp(name + CODE_LENGTH, "." TABLE_FILE_ENDING) == 0 && code_read(name, CODE_LENGTH, code);
}

bool table_list_open(TableList *list, const char *folder, Millis now, Text *remarks, Text *error) {
    list->folder = copy_of(folder);
    char *own = path_join(folder, "server");
    LockResult locked = folder_make(folder, error) ? lock_take(&list->lock, own, error) : LOCK_FAILED;
    free(own);
    if (locked == LOCK_REFUSED) say(error, "Another server has it. Choose another with --dir.");
    Listing listing = {0};
    bool listed = locked == LOCK_GRANTED && folder_list(folder, &listing, error);
    for (int i = 0; listed && i < listing.count && list->count < MAX_TABLES; i++) {
        const char *path = listing.entries[i].path;
        char code[CODE_SIZE];
        const Table *table =
            read_file_name(path_name(path), code) ? load(list, path, code, now, remarks) : NULL;
        if (table && has_expired(table, now)) expire(list, list->count - 1, now);
    }
    listing_free(&listing);
    table_list_pass_time(list, now);
    return listed;
}

void table_list_close(TableList *list, Millis now) {
    while (list->count > 0) take_out(list, list->count - 1, now);
    thinker_end(&list->thinker);
    lock_release(&list->lock);
    free(list->folder);
}

Table *table_list_find(const TableList *list, const char code[CODE_SIZE]) {
    for (int i = 0; i < list->count; i++)
        if (memcmp(list->codes[i], code, CODE_SIZE) == 0) return list->all[i];
    return NULL;
}

/* Among the tables that have not begun, or else among those that are over; -1 if none is idle enough. */
static int find_idlest(const TableList *list, bool over, Millis now) {
    enum { LEAST_IDLE_MS = 10 * MINUTE_MS };
    int idlest = -1;
    Millis earliest = now - LEAST_IDLE_MS;
    for (int i = 0; i < list->count; i++) {
        const Table *table = list->all[i];
        bool is_of_kind = over ? match_is_over(&table->match) : !table->seating.started;
        if (!is_of_kind || table->touched > earliest) continue;
        earliest = table->touched;
        idlest = i;
    }
    return idlest;
}

bool table_list_make_room(TableList *list, Millis now) {
    if (list->count < MAX_TABLES) return true;
    int idlest = find_idlest(list, false, now);
    if (idlest < 0) idlest = find_idlest(list, true, now);
    if (idlest >= 0) remove_for_good(list, idlest, now);
    return idlest >= 0;
}

Table *table_list_fetch(TableList *list, const char code[CODE_SIZE], Millis now, bool *lacks_room) {
    Table *table = table_list_find(list, code);
    *lacks_room = false;
    if (table) return table;
    char *path = path_of(list, code);
    if (path_is_taken(path)) {
        *lacks_room = !table_list_make_room(list, now);
        if (!*lacks_room) table = load(list, path, code, now, TEXT(LANG_EN, TEXT_WORD));
    }
    free(path);
    if (table) note_due(list, table);
    return table;
}

Table *table_list_add(TableList *list, Setup setup, Millis now) {
    Table *table = table_new(now);
    char code[CODE_SIZE];
    do {
        secret_code(code, CODE_LENGTH, CODE_CHARACTERS);
        if (list->initials) code[0] = list->initials[secret_seed() % strlen(list->initials)];
        free(table->stored.path);
        table->stored.path = path_of(list, code);
    } while (table_list_find(list, code) || path_is_taken(table->stored.path));
    table->opened = time_of_day() / NANOSECONDS_IN_MS;
    setup.seed = secret_seed();
    setup.online = true;
    match_start(&table->match, &setup);
    enter(list, table, code);
    table_touch(table, NOBODY, now);
    return table;
}

bool table_list_commit(TableList *list, Table *table, Millis now, Text *error) {
    int64_t version = table->state.version;
    bool stored = table_commit(table, now, error);
    if (table->stored.size == 0) { /* a new table that could not be stored */
        assert(list->all[list->count - 1] == table);
        take_out(list, list->count - 1, now);
        return false;
    }
    if (table->state.version != version && list->on_change) {
        list->on_change(table, now);
        table_commit(table, now, error); /* their polls have ended, which changes who is present */
    }
    if (table->best_since != FOREVER) list->needs_thinker = true;
    note_due(list, table);
    return stored;
}

void table_list_pass_time(TableList *list, Millis now) {
    list->due = FOREVER;
    for (int i = list->count - 1; i >= 0; i--) {
        Table *table = list->all[i];
        if (has_expired(table, now)) {
            expire(list, i, now);
        } else if (table->due != FOREVER && now >= table->due) {
            table_pass_time(table, now);
            /* If the clock's move cannot be stored, it is made again later. */
            table_list_commit(list, table, now, TEXT(LANG_EN, TEXT_WORD));
        } else {
            note_due(list, table);
        }
    }
}

bool table_list_ask_thinker(TableList *list) {
    if (!list->needs_thinker || list->thinks_for[0]) return false;
    const Table *first = NULL;
    for (int i = 0; i < list->count; i++) {
        const Table *table = list->all[i];
        if (table->best_since != FOREVER && (!first || table->best_since < first->best_since)) first = table;
    }
    list->needs_thinker = first != NULL;
    if (!first) return false;
    memcpy(list->thinks_for, first->state.code, CODE_SIZE);
    thinker_ask(&list->thinker, &first->match);
    return true;
}

/* The table may have changed meanwhile, or be gone. A plan for a position that has passed is never used. */
void table_list_take_plan(TableList *list, Millis now) {
    Table *table = table_list_find(list, list->thinks_for);
    Plan *plan = list->thinker.plan;
    list->thinker.plan = NULL;
    list->thinks_for[0] = '\0';
    if (!table) {
        free(plan);
        return;
    }
    free(table->plan);
    table->plan = plan;
    table->best_since = FOREVER;
    table_pass_time(table, now);
    table_list_commit(list, table, now, TEXT(LANG_EN, TEXT_WORD));
}
