/* A real move to show a class. It plays the first moves of a few fixed seeds, and picks the one in which the
 * most kinds of thing happen. So the same rules always give the same move. */
#pragma once

#include "engine/match.h"

/* Leaves the match just after that move, and adds its story and the line that a program prints. */
void worked_move_play(Match *match, const Variant *variant, Text *words, Text *line);
