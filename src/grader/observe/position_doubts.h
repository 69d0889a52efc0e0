/* Signs that the numbers which were taken for positions are not the movers' own steps. A right program would
 * then seem to move wrongly. */
#pragma once

#include "grader/observe/race_move.h"

typedef struct {
    const RaceMove *moves;
    const int *previous; /* for each move, the mover's own before it; or -1 */
    const int *steps;    /* that were read in each; NO_POSITION for none, or for a place */
    int count, start;
} ReadPositions;

bool positions_are_doubtful(const Game *game, const ReadPositions *read);
