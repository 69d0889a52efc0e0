/* Finding which printed numbers are the mover's position, by comparison.
 *
 * Whatever else a program does, a piece mostly goes on from where it was, by the die. So the labels of its
 * position are those that make the most moves follow on. They are added one at a time, while one helps. Of
 * the numbers that they find in a move, the last is where it ends. */
#pragma once

#include "grader/observe/race_move.h"

enum { MAX_POSITION_LABELS = 24 };

typedef struct {
    int count;
    PositionLabel list[MAX_POSITION_LABELS];
    int start;        /* the number of the cell where a piece begins */
    bool is_in_doubt; /* see position_doubts.h */
    bool follows_die; /* and does not merely go forward */
    double merit;     /* 0 if nothing follows on */
} PositionLabels;

PositionLabels positions_learn(const Game *game, const RaceMove moves[], int count);

Position positions_read(const PositionLabels *labels, const Game *game, const RaceMove *move);

/* A game's last move is followed by its ending, whose numbers may have the same labels. So that move ends on
 * the cell that its die leads to, if that is printed, and otherwise on the first that the best label finds.
 */
Position positions_read_last(const PositionLabels *labels, const Game *game, const RaceMove *move, int from);
