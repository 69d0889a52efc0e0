#include "online/client/seat_file.h"

#include "os/folder.h"
#include "os/time.h"
#include "store/json.h"
#include "store/saves_folder.h"

static const int64_t MONTH_NANOSECONDS = INT64_C(30) * 24 * 60 * 60 * 1000000000;

static char *path_of(const char *folder, const char *code, int player) {
    return path_join(folder, text_printf(TEXT(LANG_EN, TEXT_WORD), "%s-%d.json", code, player + 1));
}

/* A token is only ever sent to the server that gave it. With no name, any will do. */
static void try_seat(SeatFile *seat, const char *path, const char *server, const char *name) {
    Text *ignored = TEXT(LANG_EN, TEXT_WORD);
    Field *kept = json_read_file(path, ignored);
    bool same_server = strcmp(field_find_text(kept, "server"), server) == 0;
    bool same_name = !name || strcmp(field_find_text(kept, "name"), name) == 0;
    if (same_server && same_name && lock_take(&seat->lock, path, ignored) == LOCK_GRANTED)
        text_add(TEXT_IN(LANG_EN, seat->token), field_find_text(kept, "token"));
    field_free(kept);
}

void seat_file_take(SeatFile *seat, const char *server, const char code[CODE_SIZE], const char *name) {
    char *folder = saves_folder_inner("seats");
    /* The first round wants the name, and the second takes any. */
    for (int i = 0; folder && i < 2 * MAX_PLAYERS && !seat->lock.held; i++) {
        char *path = path_of(folder, code, i % MAX_PLAYERS);
        try_seat(seat, path, server, i < MAX_PLAYERS ? name : NULL);
        free(path);
    }
    memcpy(seat->code, code, CODE_SIZE);
    free(folder);
}

/* By then their tables have expired. */
static void remove_old_seats(const char *folder) {
    Listing listing = {0};
    folder_scan(folder, &listing, TEXT(LANG_EN, TEXT_WORD));
    for (int i = 0; i < listing.count; i++)
        if (time_of_day() - path_changed(listing.entries[i].path) > MONTH_NANOSECONDS)
            file_remove(listing.entries[i].path);
    listing_free(&listing);
}

static void write_seat(SeatFile *seat, const char *path, const char *server, const char *name) {
    Text *ignored = TEXT(LANG_EN, TEXT_WORD);
    Field *kept = field_add(NULL, NULL, FIELD_GROUP);
    field_add_text(kept, "server", server);
    field_add_text(kept, "name", name);
    field_add_text(kept, "token", seat->token);
    char *json = json_from_fields(kept, false);
    lock_take(&seat->lock, path, ignored);
    file_write(path, json, strlen(json), ignored);
    free(json);
    field_free(kept);
}

void seat_file_keep(SeatFile *seat, const char *server, const TableClient *client, const char *name) {
    bool is_stored = strcmp(seat->code, client->code) == 0 && strcmp(seat->token, client->token) == 0;
    if (client->player == NOBODY || is_stored) return;
    lock_release(&seat->lock);
    memcpy(seat->code, client->code, CODE_SIZE);
    memcpy(seat->token, client->token, TOKEN_SIZE);
    char *folder = saves_folder_inner("seats");
    if (folder && folder_make(folder, TEXT(LANG_EN, TEXT_WORD))) {
        char *path = path_of(folder, seat->code, client->player);
        remove_old_seats(folder);
        write_seat(seat, path, server, name);
        free(path);
    }
    free(folder);
}
