/* Playing one game's rows through one variant, a row at a time. */
#pragma once

#include "judge/log/log.h"
#include "judge/log/move.h"

typedef enum {
    FAULT_NONE,
    FAULT_CELL,   /* no move writes this row */
    FAULT_LAYOUT, /* the row fits no layout */
    FAULT_AFTER_END,
    FAULT_EARLY_RESULT,
    FAULT_WRONG_RESULT
} Fault;

/* What another player's move did to this one since their own last move, as a capture does. */
typedef struct {
    int row; /* counted from 1 in this game; 0 if nothing */
    int event;
    Move move;
} RivalMove;

/* Two choices may write the same row, as paying and retreating can. Then both states stay possible, until a
 * later row decides. They differ only in what was paid, so there are never many. */
enum { MAX_POSSIBLE_STATES = 128 };

typedef struct {
    const Rulebook *book;
    Lang lang;
    int first_player; /* the number that the rows give to whoever begins */
    int move_limit;   /* a game that stops after this many moves is finished; 0 if there is none */

    int rows, moves; /* that were legal */
    int end_row;     /* that ended the game, counted from 1; or 0 */
    Move last;       /* it leads to the first possible state */
    LayoutCounts layout_counts;
    unsigned events_seen, columns_seen, players_seen;
    RivalMove rival_moves[MAX_PLAYERS];

    /* Of the latest row, if it was wrong. */
    Fault fault;
    LogRow wrong;
    int column;
    Move nearest; /* the move whose first wrong column comes latest */
    char layout_fault[TEXT_LINE];

    int possible_count;
    State possible[MAX_POSSIBLE_STATES];
} Trial;

void trial_start(Trial *trial, const Rulebook *book, int move_limit, int first_player, Lang lang);

/* A wrong row changes nothing but what tells of the fault. */
bool trial_take(Trial *trial, const LogRow *row);

/* Goes on from this state after a wrong row, as if `nearest` had led there. */
void trial_resume(Trial *trial, const State *state);

/* The same with no move, as when the turn is handed to another player. */
void trial_replace_state(Trial *trial, const State *state);

bool trial_is_finished(const Trial *trial);

/* Who wins if the game stops after the legal rows; and whether every possible state agrees on that. */
int trial_winner(const Trial *trial);
bool trial_winner_is_certain(const Trial *trial);
