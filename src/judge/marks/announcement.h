/* Reading who won in a program's own words, for one that prints no result line. */
#pragma once

#include "judge/marks/played.h"

/* The names that a program is given if it asks for them. */
extern const char *const player_names[MAX_PLAYERS];

/* The player who is named, NOBODY for a tie, or NOT_ANNOUNCED. The last line that says so counts. */
int announcement_read(const Game *game, int first_player, const char *printed);
