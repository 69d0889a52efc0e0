/* A game's log: one row a move. Export writes these rows, and the referee looks for the move that writes one.
 */
#pragma once

#include "engine/view.h"

enum { MAX_COLUMNS = 8, MAX_FEATURES = 4 };

/* Every log's first column. A game with dice has the die second. */
enum { COLUMN_PLAYER, COLUMN_DIE };

/* A word that may stand for a number. The first with a given number is the one that is written. */
typedef struct {
    const char *word;
    int number;
} Code;

typedef struct {
    const char *const *names; /* English, Spanish, then any others that people use */
    const Code *codes;        /* ended by a NULL word; may be NULL */
    bool optional;
    bool written_as_word;
    int decimals;
} Column;

/* Numbers are held in tenths, so that they compare exactly. */
enum { TENTHS = 10, CELL_BLANK = INT32_MIN, CELL_JUNK };

typedef struct {
    int32_t cell[MAX_COLUMNS];
} Row;

#define COLUMN_BIT(column) (1U << (column))

/* A rule that a log can only vouch for by showing it. */
typedef struct {
    int event;
    const char *name; /* to translate */
} Feature;

struct LogFormat {
    const Column *columns;
    int column_count;
    /* Other columns that together may stand in for the required ones in `replaceable`. */
    unsigned substitutes, replaceable;
    const char *legend; /* what the numbers mean, to translate */
    const char *mark;   /* a student's Python line, to translate */
    Feature features[MAX_FEATURES + 1];

    /* The row of a finished move, whose player is already in it. A blank cell is ignored when read. */
    void (*write)(const Frame *move, Row *row);

    /* A log has no layout. `skip_layout` leaves it unknown, and `learn` fills in what a row shows of it, or
     * the nearest thing that a layout can hold. Both are NULL in a game with no layout. */
    void (*skip_layout)(const void *rules, void *state);
    void (*learn)(const void *rules, void *state, const Row *logged);

    /* Why the rules give what they do in a column, when the move's own story does not say. May be NULL. */
    void (*explain)(const Frame *move, const Row *logged, int column, Text *text);
};
