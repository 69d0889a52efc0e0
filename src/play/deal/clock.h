/* The limits on a game's time and on a turn's. The match holds the time that has been used, and this works
 * out what is left. Only people's time counts, and a turn has a limit only if the game has one. */
#pragma once

#include "engine/match.h"

/* FOREVER where there is no such limit. */
Millis clock_game_left(const Match *match);
Millis clock_turn_left(const Match *match);

/* The smaller of the two. */
Millis clock_left(const Match *match);

/* As a clock shows it: rounded up. */
int clock_seconds(Millis left);

/* Until either of those shows another whole second. */
Millis clock_until_next_second(const Match *match);

/* The clock with this time counted against both, as far as the first to run out. */
Clock clock_after(const Match *match, Millis elapsed);
