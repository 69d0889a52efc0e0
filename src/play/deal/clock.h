/* The limits on a game's time and on a turn's. They bind only people. */
#pragma once

#include "engine/match.h"

/* FOREVER where there is no such limit. */
Millis clock_game_left(const Match *match);
Millis clock_turn_left(const Match *match);

/* The less of the two. */
Millis clock_left(const Match *match);

/* As a clock shows it: rounded up. */
int clock_seconds(Millis left);

/* Until either of those shows another whole second. */
Millis clock_until_next_second(const Match *match);

/* The clock with this time counted against both, as far as the first to run out. */
Clock clock_after(const Match *match, Millis elapsed);

/* Counts it, and returns whether one did run out. */
bool clock_spend(Match *match, Millis elapsed);
