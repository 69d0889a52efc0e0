/* A match as a log. Its history is played again through move.h, so these are the very rows that the referee
 * expects. */
#pragma once

#include "engine/match.h"

/* CSV with every column, and a row for each finished move up to `match->length`. The caller frees it. */
char *log_write_csv(const Match *match);
