/* The players may roll the die to see who begins. Those rolls are no moves. */
#pragma once

#include "grader/observe/positions.h"
#include "judge/marks/played.h"

enum { MOVES_TO_FIND_OPENING = 24 };

/* How many of a printed game's first moves are such rolls. */
int opening_rolls_count(const PositionLabels *labels, const Game *game, const RaceMove moves[], int count);

/* Takes them out of a game on a canvas. */
void opening_rolls_drop(PlayedGame *played);
