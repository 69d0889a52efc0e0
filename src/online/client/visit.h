/* Going to a table from a terminal or a window: a client, its transport, and the file that keeps its seat.
 * After connecting nothing blocks: the front end calls the client's `exchange` between its own waits.
 *
 * Two things outlast a visit, each in a thread of its own: the departures that no server has heard of yet,
 * and the server of a player who hosts. */
#pragma once

#include "online/protocol/client.h"

typedef struct {
    Lang lang;
    char server[LINK_SIZE]; /* with its final "/" */
    char name[NAME_SIZE];   /* may be "" */
    bool remembers;         /* the server, even for someone who only watches */
    /* Either a table to go to, */
    char code[CODE_SIZE];
    bool watches;
    /* or one to open. */
    const Setup *setup;
    bool hints;
    bool hosts; /* on a server in this program, unless this computer has one already */
} JoinOptions;

/* Before the first visit, and after the last. `program` is argv[0]. */
void visits_prepare(const char *program);
void visits_finish(void);

/* Returns once the client has its table; or NULL. If this user had a seat there, and no other Recreo is using
 * it, it is taken again. */
TableClient *visit_begin(const JoinOptions *options, Text *error);

/* Gives a pending request a moment to be answered, and frees the client. */
void visit_end(TableClient *client);
