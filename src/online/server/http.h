/* The hall and the page, over libevent's HTTP. */
#pragma once

#include "online/server/connections.h"

typedef struct {
    TableList tables;
    Bytes page;        /* no data if there is none */
    bool behind_proxy; /* which says who each client is */

    struct event_base *base;
    struct evhttp *http;
    Connections connections;
    struct event *timer; /* the hall's */
} HttpServer;

/* The hall must be open, and `base` set. End it even after a failure; that closes the hall. */
bool http_begin(HttpServer *server, int listener);
void http_end(HttpServer *server);
