/* A match as a log. */
#pragma once

#include "engine/match.h"

/* CSV with every column, and a row for each finished move up to `match->length`. The caller frees it. */
char *log_write_csv(const Match *match);
