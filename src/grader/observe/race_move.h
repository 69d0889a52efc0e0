/* A printed move, a position in it, and the label by which that is known. */
#pragma once

#include "grader/observe/tokens.h"

/* One move of a race, with what the program printed for it. */
typedef struct {
    Span text;
    int game, player, die;
} RaceMove;

enum { NO_POSITION = -1000 };

typedef struct {
    int step;      /* NO_POSITION if the move does not say */
    bool is_place; /* it was printed as one, and `step` is where the usual track has that */
    Point place;
} Position;

typedef struct {
    uint32_t key;
    int nth;    /* only that occurrence in a move, from 1; 0 for all; or see IN_THE_MOVERS_PLACE */
    int player; /* only that mover's; or NOBODY for all */
} PositionLabel;
