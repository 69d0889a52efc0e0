/* This user's seats at tables, a file each, and the server that they last used. docs/formats.md describes
 * them. A seat that is in use is locked, so a second terminal takes another. A file that cannot be written
 * stops no game. */
#pragma once

#include "engine/setup.h"
#include "online/protocol/table_state.h"
#include "os/lock.h"

typedef struct {
    char code[CODE_SIZE];
    int player; /* NOBODY while the seat has been asked for, and no answer has come */
    char server[LINK_SIZE], name[NAME_SIZE], token[TOKEN_SIZE];
    char secret[TOKEN_SIZE]; /* of a client whose request to sit, or to leave, has had no answer; or "" */
    char title[TEXT_WORD];   /* of the game, while that is not over; or "" */
    bool hosted;             /* its server runs inside this user's Recreo */
    int64_t changed;
} StoredSeat;

static inline bool seat_is_being_left(const StoredSeat *seat) {
    return seat->token[0] && seat->secret[0];
}

/* Whether it is held, in a game that is not over. */
static inline bool seat_is_in_use(const StoredSeat *seat) {
    return seat->title[0] && seat->token[0] && !seat_is_being_left(seat);
}

typedef struct {
    int count;
    StoredSeat *seats; /* the newest first. The caller frees them */
} SeatList;

SeatList seat_files_list(void);

/* False if it is in use. */
bool seat_file_lock(const StoredSeat *seat, Lock *lock);

/* Reads the file of the seat's code and player, and returns whether there is one. */
bool seat_file_read(StoredSeat *seat);

void seat_file_write(const StoredSeat *seat);
void seat_file_remove(const StoredSeat *seat);

/* Adds nothing if there is none. */
const char *last_server_add(Text *server);
void last_server_write(const char *server);
