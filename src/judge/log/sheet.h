/* Logs as CSV: a header somewhere, and a row a move below it. base/data/csv.h parts the cells. This finds the
 * header and its separator, and tells moves from titles, rulings and totals. */
#pragma once

#include "judge/log/log.h"

bool sheet_read(Log *log, Text *error);

/* Returns the end of the row, which is on a later line if a quoted cell holds a line break. */
const char *sheet_split(const Log *log, const char *source, Cells *cells);
