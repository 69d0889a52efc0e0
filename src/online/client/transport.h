/* Sends a table client's requests with libcurl. After connecting it never blocks: the front end calls the
 * client's `exchange` between its own waits. Each seat that the client takes is kept in a seat file. */
#pragma once

#include "online/protocol/client.h"

typedef struct {
    Lang lang;
    const char *server; /* with its final "/" */
    const char *name;   /* may be "" */
    /* Either a table to go to, */
    char code[CODE_SIZE];
    bool watches;
    /* or one to open. */
    const Setup *setup;
    bool hints;
} JoinOptions;

/* Returns once the client has its table; or NULL. If this user had a seat there, and no other Recreo is using
 * it, it is taken again. */
TableClient *transport_connect(const JoinOptions *options, Text *error);

/* Gives a pending request a moment to be answered, and frees the client. */
void transport_disconnect(TableClient *client);
