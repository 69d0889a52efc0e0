/* A match as a log. Its history is played again through move.h, so these are the very rows that the referee
 * expects. */
#pragma once

#include "engine/match.h"

/* The last line for a game that was resigned, or ended once it was decided. It is only a remark: no
 * assignment's game ends so, and a student's program must not pass by printing it. */
#define LOG_ENDED_EARLY "# ended early\n"

/* CSV with every column, and a row for each finished move up to `match->length`. The caller frees it. */
char *log_write_csv(const Match *match);
