/* The sentences that every game shares. */
#pragma once

#include "engine/match.h"

/* The frame's events from `first` on, as far as they have been seen. */
void narrate_events(const Game *game, const Frame *frame, int first, Text *text);

/* Who won, by number and by colour. */
void narrate_result(const Match *match, Text *text);

/* A paragraph for each player. */
void narrate_report(const Match *match, Text *text);
