/* Marked lines: rows among whatever else a program prints. */
#pragma once

#include "judge/log/log.h"

/* Adds the rows of the marks from `text` to `end`. */
void marks_read(Log *log, const char *text, const char *end);

/* `source` is what follows a mark. */
void marks_split(const Log *log, const char *source, Cells *cells);
