/* Playing a log through one reading of the rules, as far as its first wrong row. */
#pragma once

#include "log/log.h"
#include "log/move.h"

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
    int line; /* 0 if nothing */
    int event;
    Move move;
} RivalMove;

typedef struct {
    const Log *log;
    const Rulebook *book;
    int move_limit; /* a log that stops after this many moves is finished; 0 if there is none */

    int rows, moves; /* that were legal; the wrong row, if there is one, is the next */
    Fault fault;
    int column;   /* that is wrong */
    int end_line; /* of the row that ended the game, or 0 */
    Move last, nearest;
    LayoutCounts layout_counts;
    char layout_fault[TEXT_LINE];

    unsigned events_seen, columns_seen, players_seen;
    RivalMove rival_moves[MAX_PLAYERS];
} Trial;

void trial_run(Trial *trial, const Log *log, const Rulebook *book, int move_limit, Lang lang);

bool trial_is_finished(const Trial *trial);

/* Who wins if the game stops after the legal rows. */
int trial_winner(const Trial *trial);
