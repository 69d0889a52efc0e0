/* What one cell of a log means. A value may be a number, or a word for one in English or in Spanish. Words
 * match in any case, and even where a wrong encoding has garbled their accents. What has no meaning is
 * CELL_JUNK, and never an error. */
#pragma once

#include "judge/log/log.h"

/* The index of the word that the span spells, or -1. */
int span_find(Span span, const char *const words[]);

/* The column that a heading names, or NO_COLUMN. `rank` is 0 for its proper names, and higher for others. */
int cell_column_named(const LogFormat *format, Span heading, int *rank);

double cell_value(const Log *log, int column, Span spelling);

/* Whether some move could hold this value in this column. */
bool cell_is_possible(const Game *game, int column, double value);

/* Whether it is the start of a longer word for one of the column's values, as "no" is of "nothing". */
bool span_starts_code(const Game *game, int column, Span span);

/* The values that a column can hold, in words. */
const char *cell_add_allowed(Text *text, const Game *game, int column_index);
