/* The tokens of this user's seats, a file each. One that is in use is locked, so a second terminal takes
 * another seat. */
#pragma once

#include "online/protocol/client.h"
#include "os/lock.h"

typedef struct {
    Lock lock;
    char code[CODE_SIZE], token[TOKEN_SIZE];
} SeatFile;

/* Locks a seat that was kept at this table, and by choice one under this name. The token stays "" if there is
 * none. */
void seat_file_take(SeatFile *seat, const char *server, const char code[CODE_SIZE], const char *name);

/* Keeps the guest's present seat, unless that is done. Where it cannot be, the game goes on all the same. */
void seat_file_keep(SeatFile *seat, const char *server, const TableClient *client, const char *name);
