/* The numbers in a game's last words, among which the judge looks for each player's score. */
#pragma once

#include "engine/seen.h"
#include "grader/observe/turn_label.h"

/* `turns` tells how the program names its players. The caller frees the result. */
Closing *closing_read(const Game *game, const TurnLabel *turns, Span text);
