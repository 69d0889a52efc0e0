#include "store/seat_file.h"

#include "os/folder.h"
#include "os/time.h"
#include "store/json.h"
#include "store/saves_folder.h"

static const int64_t MONTH_NANOSECONDS = INT64_C(30) * 24 * 60 * 60 * 1000000000;

static const char last_server_name[] = "server.json";

/* NULL where there is no folder for them. The caller frees it. */
static char *path_of(const char *name, bool makes_folder) {
    char *folder = saves_folder_inner("seats");
    bool is_there = folder && (!makes_folder || folder_make(folder, TEXT(LANG_EN, TEXT_WORD)));
    char *path = is_there ? path_join(folder, name) : NULL;
    free(folder);
    return path;
}

static char *path_of_seat(const StoredSeat *seat, bool makes_folder) {
    return path_of(text_printf(TEXT(LANG_EN, TEXT_WORD), "%s-%d.json", seat->code, seat->player + 1),
                   makes_folder);
}

/* It frees both. */
static void write_fields(char *path, Field *fields) {
    char *json = json_from_fields(fields, false);
    if (path) file_write(path, json, strlen(json), TEXT(LANG_EN, TEXT_WORD));
    free(json);
    free(path);
    field_free(fields);
}

bool seat_file_read(StoredSeat *seat) {
    char *path = path_of_seat(seat, false);
    Field *kept = path ? json_read_file(path, TEXT(LANG_EN, TEXT_WORD)) : NULL;
    text_add_safely(TEXT_IN(LANG_EN, seat->server), field_find_text(kept, "server"));
    text_add_safely(TEXT_IN(LANG_EN, seat->name), field_find_text(kept, "name"));
    text_add_safely(TEXT_IN(LANG_EN, seat->token), field_find_text(kept, "token"));
    text_add_safely(TEXT_IN(LANG_EN, seat->secret), field_find_text(kept, "unanswered"));
    text_add_safely(TEXT_IN(LANG_EN, seat->title), field_find_text(kept, "title"));
    seat->hosted = field_find_number(kept, "hosted") != 0;
    seat->changed = kept ? path_changed(path) : 0;
    field_free(kept);
    free(path);
    return seat->server[0] != '\0';
}

static int newest_first(const void *a, const void *b) {
    int64_t first = ((const StoredSeat *)a)->changed, second = ((const StoredSeat *)b)->changed;
    return (first < second) - (first > second);
}

static bool read_file_name(const char *name, StoredSeat *seat) {
    if (strlen(name) != CODE_LENGTH + strlen("-1.json") || !code_read(name, CODE_LENGTH, seat->code))
        return false;
    seat->player = name[CODE_LENGTH + 1] - '1';
    return seat->player >= NOBODY && seat->player < MAX_PLAYERS;
}

/* A server keeps a game in progress for ever, and any other table for less than a month. */
static bool has_expired(const StoredSeat *seat) {
    return !seat_is_in_use(seat) && time_of_day() - seat->changed > MONTH_NANOSECONDS;
}

SeatList seat_files_list(void) {
    char *folder = saves_folder_inner("seats");
    Listing listing = {0};
    if (folder) folder_scan(folder, &listing, TEXT(LANG_EN, TEXT_WORD));
    SeatList list = {.seats = allocate((size_t)listing.count + 1, sizeof(StoredSeat))};
    for (int i = 0; i < listing.count; i++) {
        StoredSeat *seat = &list.seats[list.count];
        if (!read_file_name(path_name(listing.entries[i].path), seat) || !seat_file_read(seat)) continue;
        if (has_expired(seat))
            seat_file_remove(seat);
        else
            list.count++;
    }
    qsort(list.seats, (size_t)list.count, sizeof *list.seats, newest_first);
    listing_free(&listing);
    free(folder);
    return list;
}

bool seat_file_lock(const StoredSeat *seat, Lock *lock) {
    char *path = path_of_seat(seat, true);
    bool is_locked = path && lock_take(lock, path, TEXT(LANG_EN, TEXT_WORD)) == LOCK_GRANTED;
    free(path);
    return is_locked;
}

void seat_file_write(const StoredSeat *seat) {
    Field *kept = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(kept, "server", seat->server);
    field_add_text(kept, "name", seat->name);
    field_add_text(kept, "token", seat->token);
    field_add_text(kept, "unanswered", seat->secret);
    field_add_text(kept, "title", seat->title);
    field_add_flag(kept, "hosted", seat->hosted);
    write_fields(path_of_seat(seat, true), kept);
}

void seat_file_remove(const StoredSeat *seat) {
    char *path = path_of_seat(seat, false);
    if (path) file_remove(path);
    free(path);
}

const char *last_server_add(Text *server) {
    char *path = path_of(last_server_name, false);
    Field *kept = path ? json_read_file(path, TEXT(LANG_EN, TEXT_WORD)) : NULL;
    text_add_safely(server, field_find_text(kept, "server"));
    field_free(kept);
    free(path);
    return server->chars;
}

void last_server_write(const char *server) {
    Field *kept = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(kept, "server", server);
    write_fields(path_of(last_server_name, true), kept);
}
