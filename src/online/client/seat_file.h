/* The tokens of this user's seats, a file each. One that is in use is locked, so a second terminal takes
 * another seat. */
#pragma once

#include "online/protocol/client.h"
#include "os/lock.h"

typedef struct {
    Lock lock;
    char code[CODE_SIZE], token[TOKEN_SIZE];
} SeatFile;

/* Locks a seat that was stored for this table, preferring one with this name. The token stays "" if there
 * is none. */
void seat_file_take(SeatFile *seat, const char *server, const char code[CODE_SIZE], const char *name);

/* Stores the client's present seat, if it is a new one. If that fails, the game goes on all the same. */
void seat_file_keep(SeatFile *seat, const char *server, const TableClient *client, const char *name);
