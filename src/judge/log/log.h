/* A log is the rows that a program or a person wrote, one for each move. It comes as lines marked with
 * "@recreo" among other output, or as a sheet with a header. A Log records where each row stands in that
 * text, which must outlive it, and what its cells mean. Nothing here knows whether a row is legal: that is
 * the referee's job. */
#pragma once

#include "engine/log_format.h"

/* Cells further to the right are ignored. */
enum { WIDEST_SHEET = 256 };

/* So many rows are kept as values. Any later one is read again when it is needed, since its values take far
 * more memory than its text. */
enum { ROWS_KEPT = 4096 };

typedef enum { ROW_MOVE, ROW_WINNER, ROW_TIE } RowKind;

typedef struct {
    RowKind kind;
    Row row; /* a declared winner is in the player's cell */
} LogRow;

typedef struct {
    unsigned offset : 31; /* of its cells in the text */
    unsigned marked : 1;  /* it follows a mark, and is not a row of a sheet */
} RowSource;

typedef struct {
    const Game *game;
    const char *text;
    RowSource *sources;
    LogRow *kept;
    int count, capacity, moves;
    int first_player; /* the number that it gives to whoever begins: 0 or 1 */

    /* Some marks look like rows but stand where a mention would, as in a comment. `doubtful` counts them, and
     * with `skips_doubtful` they are skipped. */
    bool skips_doubtful;
    int doubtful;

    /* A sheet's header. A log of marked lines has no separator. */
    char separator;
    bool quoted_whole; /* each line is one quoted cell, as when a spreadsheet expected another separator */
    int width, named;  /* how many cells it has, and how many of those name one of the game's columns */
    unsigned columns;  /* those, as a set */
    unsigned needed;   /* the columns that every row must fill */
    int16_t column_at[WIDEST_SHEET]; /* the game's column under each of its cells */
} Log;

typedef struct {
    const char *start, *end;
} Span;

static inline bool span_is_empty(Span span) {
    return span.start == span.end;
}

/* The span may hold any bytes, zeros too. */
bool span_contains(Span span, const char *part);

/* One row, as it is spelt and as it is understood. */
typedef struct {
    Span spelling[MAX_COLUMNS];
    LogRow read;
} Cells;

/* `source` is where the row's cells begin in the log's text. */
void log_add(Log *log, const LogRow *row, const char *source, bool marked);
void log_free(Log *log);

/* The columns that every row must fill, with the substitutes in place of what they replace or without. */
unsigned log_needed_columns(const LogFormat *format, bool substituted);

/* Marks the blanks in columns that are not needed as left out. */
void row_excuse_blanks(Row *row, unsigned needed);
