/* `recreo serve`. It loads the tables from their folder, listens, prints how to reach it, and serves the
 * page and the tables. Every change is on the disk before it is acknowledged, so it can be killed at any
 * time. */
#pragma once

#include "online/server/options.h"

/* Returns once a signal asks it to end. */
bool server_run(const ServerOptions *options, Text *error);
