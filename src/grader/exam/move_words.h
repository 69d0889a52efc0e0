/* A move as the grader read it, in words, for a teacher to set beside what the program showed. */
#pragma once

#include "judge/marks/played.h"

/* `index` counts from 0. */
const char *move_words_add(Text *text, const Game *game, const PlayedGame *played, int index);
