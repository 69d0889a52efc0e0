/* What the grader saw of a student's game, as plain data. The observers write it, and a game's rubric reads
 * it. */
#pragma once

#include "engine/log_format.h"

typedef enum { READ_FROM_ROWS, READ_FROM_CANVAS, READ_FROM_TEXT, READ_FROM_SCREEN } MoveSource;

typedef struct {
    int x, y;
} Spot;

static inline bool spot_equal(Spot a, Spot b) {
    return a.x == b.x && a.y == b.y;
}

/* In steps that may be diagonal. */
static inline int spot_distance(Spot a, Spot b) {
    return max_int(abs(a.x - b.x), abs(a.y - b.y));
}

typedef struct {
    Row row;
    char junk[16];     /* how it spelt its first cell that is no value */
    int key;           /* the choice that the key pressed for it stands for, or NO_ACTION */
    int answers;       /* that the program asked for during this move */
    bool was_retyped;  /* an answer was not taken, which may have cost a turn */
    size_t text_start; /* on a canvas, how much the program had printed when it rolled */
    size_t text_end;   /* how much the program had printed by the end of this move */
    int moment;        /* on a canvas, the random numbers drawn by then; on a screen, the questions asked */

    /* Only on a canvas. */
    int spare_face; /* the one other number that was drawn for this move, if a die could give it; or 0 */
    bool prints_only_spare; /* and not the die that it moved by */

    /* Only on a screen. */
    int press;             /* which of a set of keys was pressed, even if its meaning is unknown */
    unsigned ignored_keys; /* the choices whose keys were pressed first, to no effect */
    Spot heading;          /* of the piece's first step; (0, 0) if it was not seen to travel */
    int pauses;            /* that the program made */
    bool was_followed;     /* its animation was, to `last_seen` */
    Spot last_seen;
} PlayedMove;

/* A place's x and y go in the log's two substitute columns. */
static inline void row_put_place(Row *row, const LogFormat *format, Point place) {
    for (int column = 0, axis = 0; column < MAX_COLUMNS; column++)
        if (format->substitutes & BIT(column)) row->cell[column] = axis++ == 0 ? place.x : place.y;
}

/* Where the pieces stood on a canvas, in the assignment's units. */
typedef struct {
    Point of[MAX_PLAYERS];
    unsigned stirred; /* the pieces that moved to get there, even if back to where they were */
} Places;

/* An item on a corridor's cell x; or on a table, a numbered piece or one cell of a hole. */
typedef struct {
    int kind;
    Spot at;
} Thing;

enum { THING_HOLE = 0, MAX_THINGS = 160 };

/* What lay where, before the first move. A table's cells count from the first one inside its frame. */
typedef struct {
    Spot size;
    int count;
    Thing things[MAX_THINGS];
} SeenLayout;

enum { MAX_CLOSING_NUMBERS = 96 };

/* A number that follows a player's name, or shares a line with it. */
typedef struct {
    double value;
    int player;
    uint32_t wording; /* a hash of the words beside it */
    int place;        /* among numbers with no word between them, from 0 */
    bool is_negated;  /* as a count of what was "not" done is */
} OwnedNumber;

/* The numbers in a game's last words, and the arguments with which the rubric's formula was last called. */
typedef struct {
    int count;
    double numbers[MAX_CLOSING_NUMBERS];
    int owned_count, unowned_count; /* neither counts a player's own number */
    OwnedNumber owned[MAX_CLOSING_NUMBERS];
    bool owners_may_be_crossed;
    bool can_settle_doubt; /* only the last move is in doubt, and nothing here is from before its end */
    int call_count;
    int calls[MAX_PLAYERS][3];
} Closing;

/* Its whole numbers from 0 to `most`, as a set. */
static inline unsigned closing_small_numbers(const Closing *closing, int most) {
    unsigned found = 0;
    for (int i = 0; i < closing->count; i++)
        if (cell_is_between(closing->numbers[i], 0, most)) found |= BIT((int)closing->numbers[i]);
    return found;
}

/* One game. Its places and its layout may be NULL. */
typedef struct {
    int count;
    const PlayedMove *moves;
    const Places *places; /* before the first move, and after each */
    const SeenLayout *layout;
    bool pieces_stand_still; /* on its canvas, so its moves are from its text */
    MoveSource read_from;
    int first_player; /* the number that its rows give the first */
} SeenGame;
