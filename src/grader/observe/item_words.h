/* The assignment's own words for its items and states, as a log's columns have them. */
#pragma once

#include "grader/observe/tokens.h"

/* Those that a text names, as a set of their numbers without any minus. "Nothing" is not among them. */
unsigned item_words_in(const Game *game, int column, Span text);

/* The number that a function's result gives or names; CELL_LEFT_OUT if there is none. */
double item_words_result(const Game *game, int column, const char *result);
