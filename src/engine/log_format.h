/* How a game's moves are written as a log, with one row for each move. The game only says which row a
 * finished move writes. Export prints those rows. The referee tries every way to play the next move, and
 * keeps those that write the row that it was given. So the referee holds no rule of its own. */
#pragma once

#include "base/text/words.h"
#include "engine/appearance.h"

enum { MAX_COLUMNS = 8, MAX_FEATURES = 3, MAX_LAYOUT_COUNTS = 4 };

/* A cell holds a number no further from 0 than CELL_LARGEST, or one of these. */
enum {
    CELL_BLANK = INT32_MIN,
    CELL_LEFT_OUT, /* an optional value that the log does not give */
    CELL_JUNK,
    CELL_NOT_ZERO, /* a "yes" that does not say what */
    CELL_LARGEST = 1000000000
};

typedef struct {
    double cell[MAX_COLUMNS];
} Row;

static inline bool cell_is_between(double cell, int low, int high) {
    return cell >= low && cell <= high && cell == (int)cell;
}

/* The words that may stand for one number in a column, such as "yes" and "si" for 1. */
typedef struct {
    int number;
    const char *const *words;
} Code;

/* What a column holds. The game's `write` fills in the results. The other cells are filled in for it, from
 * the move's steps, and stay blank in a move with no such step. A spin's column has a code for each action,
 * in their order. */
typedef enum { HOLDS_RESULT, HOLDS_PLAYER, HOLDS_DIE, HOLDS_SPIN, HOLDS_CHOICE } Content;

typedef struct {
    const char *const *names; /* English, Spanish, then any others that people use */
    Content content;
    const Code *codes; /* every value that it can have, ended by one with no words; may be NULL */
    bool optional;
    bool numbers_cells; /* it names a place on the board, which a program might count from 1 instead of 0 */
    int decimals;
    unsigned story_stops_at; /* a set of events; a message about this column tells the move up to the first */
} Column;

/* Every log's first column, and the die's in a game that has one. */
enum { COLUMN_PLAYER };
#define PLAYER_COLUMN {WORDS("player", "jugador", "jugadora", "color", "colour"), HOLDS_PLAYER}
#define DIE_COLUMN {WORDS("die", "dado", "dice", "tirada"), HOLDS_DIE}

/* A rule that no option changes, and that a log tests only if this event happens in it. */
typedef struct {
    int event;
    const char *name; /* to translate */
} Feature;

/* What a game must count while it learns a layout, beyond what its state holds. */
typedef struct {
    int count[MAX_LAYOUT_COUNTS];
} LayoutCounts;

enum { NO_COLUMN = -1 };

/* A finished move, with nothing of how it is shown. */
typedef struct {
    const void *rules, *before, *after;
    const Events *events;
    int player;
} Played;

/* A game must give the first five members. The rest are optional. */
struct LogFormat {
    /* Causes before their effects, since the first wrong column is the one that gets the blame. */
    const Column *columns;
    int column_count;
    const char *mark;   /* a student's Python line, to translate */
    const char *legend; /* what the numbers mean, to translate */
    /* The results of a finished move. A cell that is left blank is ignored when read. */
    void (*write)(const Played *move, Row *row);

    Feature features[MAX_FEATURES + 1];

    /* Optional columns that together may stand in for the required ones in `replaceable`. */
    unsigned substitutes, replaceable;

    /* A log does not give the layout. `skip_layout` starts the game with it unknown. Before each move,
     * `learn` fills in what the row shows of it. It returns NO_COLUMN; or else the column that no layout
     * could explain, and says why. */
    void (*skip_layout)(void *state);
    int (*learn)(const void *rules, void *state, LayoutCounts *layout_counts, const Row *logged, Text *why);

    /* The rule behind a column, where the move's own story does not give it. For COLUMN_PLAYER, the move is
     * the one before. */
    void (*explain)(const Frame *move, int player, int column, Text *text);
};
