/* What players are called. A player with no name of their own is "Player 2" or "Computer", in the reader's
 * language, so those words are never stored. Two players never get the same name, and everyone keeps theirs
 * in a rematch. */
#pragma once

#include "engine/setup.h"

/* What menus call a seat. */
const char *seat_label(Seat seat, Lang lang);

/* Whether they are called by their number: an unnamed person, or a computer where there is no person to tell
 * it from. */
bool name_is_number(const Setup *setup, int player);

/* Whether they are spoken to as "you": the one person in the game, with no name, if the game's story can do
 * that. */
bool name_is_you(const Setup *setup, int player);

/* "Ana", "Player 2" or "Computer", or "Ana #2" if there is another Ana; and the same with its colour, in a
 * game that has them. */
const char *name_add_short(Text *text, const Setup *setup, int player);
const char *name_add(Text *text, const Setup *setup, int player);
const char *name_add_colour(Text *text, const Setup *setup, int player);

/* The short name, or "You". */
const char *name_add_in_play(Text *text, const Setup *setup, int player);
