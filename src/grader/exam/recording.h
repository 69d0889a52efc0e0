/* Games as a program showed them, move by move, for the reports and the desk to play back. docs/formats.md
 * has the format.
 *
 * A game is a list of frames: one before the first move, and one after each. A board changes little in a
 * move, so a frame holds only the lines of its picture that differ from the one before. */
#pragma once

#include "base/data/field.h"
#include "base/text/text.h"

/* Adds a game with no frames to a list of games. `shows` is "drawing", "screen" or "text". */
Field *recording_add_game(Field *games, int number, const char *shows);

/* The game with this number; or NULL. The list may be NULL. */
const Field *recording_find_game(const Field *games, int number);

/* Gives a frame its picture. Returns the bytes that it took. */
size_t recording_set_picture(Field *frame, const char *before, const char *picture);

/* Turns the picture of the frame before into this frame's. The text must be a growing one. */
void recording_apply_frame(Text *picture, const Field *frame);

/* A game of which only one screen is kept. */
void recording_add_still(Field *games, int number, const char *screen);
