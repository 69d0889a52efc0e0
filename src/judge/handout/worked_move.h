/* A real move to show a class. The same rules always give the same one. */
#pragma once

#include "engine/match.h"

/* Leaves the match just after that move, and adds its story and the line that a program prints. */
void worked_move_play(Match *match, const Variant *variant, Text *words, Text *line);
