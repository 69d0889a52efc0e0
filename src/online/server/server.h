/* `recreo serve`. It loads the tables from their folder, listens, prints how to reach it, and serves the
 * page and the tables. Every change is on the disk before it is acknowledged, so it can be killed at any
 * time. */
#pragma once

#include "online/server/options.h"

/* Returns once a signal asks it to end. */
bool server_run(const ServerOptions *options, Text *error);

/* The same server in a thread of its own, for a player who hosts from the menu. It prints nothing. NULL on
 * failure. */
typedef struct Server Server;
Server *server_start(const ServerOptions *options, Text *error);
void server_stop(Server *server);
