/* Carries a table client's requests with libcurl. Only transport_wait blocks. A redirect is never followed,
 * since a seat's token is for the server that gave it. */
#pragma once

#include "online/protocol/client.h"

typedef struct Transport Transport;

/* Before the first transport is made and after the last is freed, while no other thread uses one. */
void transports_prepare(void);
void transports_finish(void);

/* The server's address has its final "/". The client must outlast it. */
Transport *transport_new(TableClient *client, const char *server);
void transport_free(Transport *transport);

/* Sends and receives what it can, and returns how soon to call it again. */
Millis transport_exchange(Transport *transport);

/* Waits so long, or until the network has something. */
void transport_wait(Transport *transport, Millis time);

/* Adds what libcurl knows of why no Recreo server has answered. It may be nothing. */
void transport_explain(const Transport *transport, Text *error);
