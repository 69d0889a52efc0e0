/* Reading a log in either of its forms. */
#pragma once

#include "log/log.h"

/* Reads clean text, which must outlive the log. Call log_free whether or not it succeeds. */
bool log_read(Log *log, const Game *game, const char *text, Text *error);

/* A cell as the log spells it, fit to show. */
const char *log_add_spelling(Text *text, const Log *log, const LogRow *row, int column);
