/* Every number in a move's words that could be a position, under each label that it could be known by. */
#pragma once

#include "grader/observe/race_move.h"

/* The numbers that can be positions, in a program that may run off either end. */
enum { LOWEST = -16, HIGHEST = 111, MOST_NTH = 2, MOST_A_MOVE = 1024 };

/* As a label's `nth`, for a scoreboard that lists the players in order. */
enum { IN_THE_MOVERS_PLACE = MOST_NTH + 1 };

/* A number with one of its labels. A whole line is one too, with NO_POSITION, since "back to the start" may
 * follow a number and undo it. */
typedef struct {
    uint32_t key;
    int move, order, nth;
    Position position;
} Occurrence;

typedef struct {
    int count;
    Occurrence list[MOST_A_MOVE];
} MoveNumbers;

void move_numbers_find(MoveNumbers *found, const Game *game, const RaceMove *move);

bool position_label_takes(const PositionLabel *label, const Occurrence *number, int player);
