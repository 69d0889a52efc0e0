/* The numbers in a game's last words, among which the judge looks for each player's score. */
#pragma once

#include "engine/seen.h"
#include "judge/log/log.h"

/* The caller frees it. */
Closing *closing_read(const Game *game, Span text);
