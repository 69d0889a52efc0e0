/* The limits that evhttp lacks: on how many connections there are, and on the time that a whole request
 * may take.
 *
 * libevent 2.1 shows a connection only with its first whole request. But it lets us make each connection's
 * stream, so we keep a reference to that. It keeps the stream and its socket valid, and the count of
 * references tells us when evhttp has closed the connection. */
#pragma once

#include "base/base.h"

#include <event2/http.h>

enum { MAX_CONNECTIONS = 8000, REQUEST_MS = 10000, IDLE_MS = 75000 };

typedef struct Connection Connection;

typedef struct {
    int count, most;
    Connection **by_socket;
    int room;
} Connections;

/* Takes charge of all that the listening socket accepts. */
bool connections_begin(Connections *connections, struct evhttp *http, int listener);

/* After evhttp_free. */
void connections_end(Connections *connections);

/* Call it when a request has come whole. The connection may then be idle for IDLE_MS. */
void connections_note_request(Connections *connections, struct evhttp_request *request);

int connection_socket(struct evhttp_request *request);

bool address_is_local(const char *address);

static inline struct timeval timeval_of(Millis span) {
    return (struct timeval){.tv_sec = (time_t)(span / 1000), .tv_usec = (int)(span % 1000 * 1000)};
}
