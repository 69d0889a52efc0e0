/* The tables and the page, over libevent's HTTP. One thread does all but the thinking of `best`. Each request
 * is turned into an HttpRequest for api.c. A long poll is held in its table's list, and is answered when the
 * table changes, when its time is up or when its client goes. */
#pragma once

#include "http/connections.h"
#include "online/server/options.h"
#include "online/server/request.h"
#include "os/task.h"

typedef struct {
    TableList tables;
    ServerOptions options;
    Bytes page;           /* no data if there is none */
    bool has_had_visitor; /* from another machine */

    struct event_base *base;
    struct evhttp *http;
    Connections connections;
    struct event *timer; /* for table_list_pass_time */
    Task *thinking;      /* while the thinker has a question */
    struct event *thought;
} HttpServer;

/* The tables must be open, and `base` set. End it even after a failure; that closes the tables. */
bool http_begin(HttpServer *server, int listener);
void http_end(HttpServer *server);
