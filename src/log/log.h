/* A log, read into rows. Nothing here knows whether they are legal. */
#pragma once

#include "engine/log_format.h"

/* Cells further to the right are ignored. */
enum { WIDEST_SHEET = 256 };

typedef enum { ROW_MOVE, ROW_WINNER, ROW_TIE } RowKind;

typedef struct {
    RowKind kind;
    int line;
    const char *source; /* where its cells start in the text */
    Row row;            /* a declared winner is in the player's cell */
} LogRow;

typedef struct {
    const Game *game;
    LogRow *rows;
    int count, capacity, moves;
    int first_player; /* the number that it gives to whoever begins: 0 or 1 */

    /* A sheet's header. A log of marked lines has no separator. */
    char separator;
    int width, named; /* its cells, and the game's columns among them */
    unsigned columns; /* those, as a set */
    int16_t column_at[WIDEST_SHEET];
} Log;

typedef struct {
    const char *start, *end;
} Span;

static inline bool span_is_empty(Span span) {
    return span.start == span.end;
}

/* One row, as it is spelt and as it is understood. */
typedef struct {
    RowKind kind;
    Span spelling[MAX_COLUMNS];
    Row row;
} Cells;

/* Adds a row, whose blanks in the columns that are not `needed` count as left out. */
void log_add(Log *log, const Cells *cells, unsigned needed, const char *source, int line);
void log_free(Log *log);

/* The columns that every row must fill, with the substitutes in place of what they replace or without. */
unsigned log_needed_columns(const LogFormat *format, bool substituted);
