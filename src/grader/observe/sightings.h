/* Where things were seen on a canvas, and the random numbers between, in order. */
#pragma once

#include "engine/rubric.h"

/* How likely a thing is to be a piece, all else being equal. */
typedef enum { HIDDEN_TURTLE, MARK, SHOWN_TURTLE, RANKS } ThingRank;

enum { NO_THING = -1, A_QUESTION = -2, MAX_CANVAS_THINGS = 512 };

typedef struct {
    int thing; /* or NO_THING for a random number, or A_QUESTION */
    ThingRank rank;
    Point place;
    double number;
    bool after_question, is_no_number; /* as a choice among words is not */
    size_t text_start;                 /* where the output of the move that a number begins starts */
} Sighting;

/* Start it as {0}. */
typedef struct {
    int count, capacity, numbers, things;
    Sighting *sightings;
    bool asked; /* since the last random number */
} Canvas;
