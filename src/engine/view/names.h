/* What players are called. */
#pragma once

#include "engine/setup.h"

/* What menus call a seat. */
const char *seat_label(Seat seat, Lang lang);

/* As "Player 2": an unnamed person, or a computer where there is no person to tell it from. */
bool name_is_number(const Setup *setup, int player);

/* One unnamed person against the computer. */
bool name_is_you(const Setup *setup, int player);

/* "Ana", "Player 2" or "Computer", or "Ana #2" if there is another Ana; and the same with its colour, in a
 * game that has them. */
const char *name_add_short(Text *text, const Setup *setup, int player);
const char *name_add(Text *text, const Setup *setup, int player);
const char *name_add_colour(Text *text, const Setup *setup, int player);

/* The short name, or "You". */
const char *name_add_in_play(Text *text, const Setup *setup, int player);
