/* Reading a log in either of its forms. */
#pragma once

#include "judge/log/log.h"

/* Reads clean text, which must outlive the log. Call log_free whether or not it succeeds. */
bool log_read(Log *log, const Game *game, const char *text, bool wary, Text *error);

LogRow log_row(const Log *log, int index);
Cells log_cells(const Log *log, int index);

/* Counted from 1. This reads the text from its start, so it is for messages only. */
int log_line(const Log *log, int index);
