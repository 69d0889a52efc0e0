/* Reading a game from its canvas, in a program that draws with turtles.
 *
 * The helper tells where each turtle stands, and where each kind of stamp, dot or small shape was last drawn.
 * Any of those may be a piece. A piece is one that waits on a player's start, and then moves a few cells at a
 * time. The starts give the size of a cell. A move is what happens between one random number and the next. */
#pragma once

#include "judge/marks/played.h"

/* How likely a thing is to be a piece, all else being equal. */
typedef enum { HIDDEN_TURTLE, MARK, SHOWN_TURTLE, RANKS } ThingRank;

enum { NO_THING = -1, MAX_CANVAS_THINGS = 512 };

typedef struct {
    int thing; /* or NO_THING for a random number */
    ThingRank rank;
    Point place;
    double number;
    bool after_question;
    size_t text_start; /* where the output of the move that a number begins starts */
} Sighting;

/* Start it as {0}. */
typedef struct {
    int count, capacity, numbers, things;
    Sighting *sightings;
    bool asked; /* since the last random number */
} Canvas;

void canvas_note_place(Canvas *canvas, const char *message);
void canvas_note_number(Canvas *canvas, const char *message, size_t text_start);

/* Whether it was drawn on, and then nothing moved in many rolls. */
bool canvas_stands_still(const Canvas *canvas);

/* Fills in a game that has no moves yet. `printed` is the length of all the output so far. */
void canvas_read(const Canvas *canvas, const Game *game, size_t printed, PlayedGame *played);

void canvas_free(Canvas *canvas);
