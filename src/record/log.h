/* A log, read into rows. Nothing here knows whether they are legal. */
#pragma once

#include "engine/log_format.h"

/* Cells further to the right are ignored. */
enum { WIDEST_SHEET = 256 };

typedef enum { ROW_MOVE, ROW_WINNER, ROW_DRAW } RowKind;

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

/* A copy of UTF-8 text with '\n' for every line ending, and without NULs and a terminal's escape codes. The
 * caller frees it. */
char *log_clean(const char *text, size_t size);

/* Reads clean text, which must outlive the log. Call log_free whether or not it succeeds. */
bool log_read(Log *log, const Game *game, const char *text, Text *error);
void log_free(Log *log);

/* A cell as the log spells it, fit to show. */
const char *log_add_spelling(Text *text, const Log *log, const LogRow *row, int column);
