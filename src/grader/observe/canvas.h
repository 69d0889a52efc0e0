/* Reading a game from its canvas, in a program that draws with turtles.
 *
 * The helper tells where each turtle stands, and where each kind of stamp, dot or small shape was last drawn.
 * Any of those may be a piece. A piece is one that waits on a player's start, and then moves a few cells at a
 * time. The starts give the size of a cell. A move is what happens between one random number and the next;
 * or, in a program that draws fewer numbers than it makes moves, between one question and the next. */
#pragma once

#include "grader/observe/sightings.h"
#include "judge/marks/played.h"

void canvas_note_place(Canvas *canvas, const char *message);
void canvas_note_answer(Canvas *canvas, size_t text_start);
void canvas_note_number(Canvas *canvas, const char *message, size_t text_start);

/* Whether it was drawn on, and then nothing moved in many rolls. */
bool canvas_stands_still(const Canvas *canvas);

/* The same, where the first two players' pieces were drawn on their starts. */
bool canvas_pieces_stand_still(const Canvas *canvas, const Game *game);

/* Fills in a game that has no moves yet. `printed` is all the output so far. */
void canvas_read(const Canvas *canvas, const Game *game, const Text *printed, PlayedGame *played);

void canvas_free(Canvas *canvas);
