/* `recreo serve`: the page, and tables. */
#pragma once

#include "online/server/options.h"

/* Returns once a signal asks it to end. */
bool server_run(const ServerOptions *options, Text *error);
