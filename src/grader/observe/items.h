/* Reading the states, the items and what is picked up, in a race along a corridor.
 *
 * They come from the assignment's functions, where those are defined and used. Otherwise they come from the
 * assignment's words in what is printed. That can mislead, so such columns are marked as doubtful. */
#pragma once

#include "grader/observe/record.h"
#include "grader/observe/turn_label.h"

/* One of the two functions that take a position, and which of its arguments that is. */
typedef struct {
    int function; /* or NO_FUNCTION */
    int position_argument;
    int shift;                        /* from a cell's printed number to that argument */
    int state_argument, lowest_state; /* the first is -1 if it takes none */
    int first_cell;
} ProbePlan;

typedef struct {
    bool spins_by_function, picks_by_function;
    int spin_sign, spin_shift; /* from the program's numbers to the assignment's */
    int state_argument; /* of the picking function, if it takes the assignment's own numbers; or else -1 */
    bool picks_yes_or_no;
    int pick_shift;
    bool has_no_items;
    bool tells_of_bags; /* it calls the function that picks up, or the formula */
    bool names_items;   /* in lines that come only now and then */
    int line_count;
    uint32_t constant_lines[32]; /* those that name items or states at most moves, as a legend does */

    ProbePlan probes[2]; /* the better first */
} ItemReading;

/* The games have only their players, dice and positions so far. `start` is the number of their first cell. */
void items_learn(ItemReading *reading, const Game *game, const PlayedGame games[], Record *const records[],
                 int count, int start);

void items_read(const ItemReading *reading, const TurnLabel *turns, const Game *game, const Record *record,
                PlayedGame *played);

/* What a result of the picking function means. */
double items_picked(const ItemReading *reading, const Game *game, const char *result);
