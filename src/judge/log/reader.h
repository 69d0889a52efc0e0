/* Reads a log in either of its forms. It looks for marked lines first, and takes the text for a sheet if none
 * of those names a player. */
#pragma once

#include "judge/log/log.h"

/* Reads clean text, which must outlive the log. Call log_free whether or not it succeeds. */
bool log_read(Log *log, const Game *game, const char *text, bool skips_doubtful, Text *error);

/* What a row means; and that together with how each cell was spelt. */
LogRow log_row(const Log *log, int index);
Cells log_cells(const Log *log, int index);

/* Counted from 1. This reads the text from its start, so it is for messages only. */
int log_line(const Log *log, int index);
