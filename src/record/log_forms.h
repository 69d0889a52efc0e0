/* What the readers of a log's two forms share. */
#pragma once

#include "record/log.h"

typedef struct {
    const char *start, *end;
} Span;

/* One row, as it is spelt and as it is understood. */
typedef struct {
    RowKind kind;
    Span spelling[MAX_COLUMNS];
    Row row;
} Cells;

static inline bool span_is_empty(Span span) {
    return span.start == span.end;
}

/* The index of the word that the span spells, or -1. */
int span_find(Span span, const char *const words[]);

/* The column that a heading names, or NO_COLUMN. `rank` is 0 for its proper names, and higher for others. */
int cell_column_named(const LogFormat *format, Span heading, int *rank);

double cell_value(const Log *log, int column, Span spelling);

/* Whether some move could hold this value in this column. */
bool cell_is_possible(const Log *log, int column, double value);

/* Adds a row, whose blanks in the columns that are not `needed` count as left out. */
void log_add(Log *log, const Cells *cells, unsigned needed, const char *source, int line);

/* The columns that every row must fill, with the substitutes in place of what they replace or without. */
unsigned log_needed_columns(const LogFormat *format, bool substituted);

/* Adds the rows of every mark in a line. */
void marks_read_line(Log *log, const char *line, const char *end, int number);
void marks_split(const Log *log, const char *source, Cells *cells);

bool sheet_read(Log *log, const char *text, Text *error);

/* Returns the end of the row, which is on a later line if a quoted cell holds a line break. */
const char *sheet_split(const Log *log, const char *source, Cells *cells);
