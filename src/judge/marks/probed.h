/* The marks that a game's moves do not decide. */
#pragma once

#include "judge/marks/judge.h"
#include "judge/marks/mark.h"

/* It takes each allowed number of players, and asks again after any other. */
void probed_players(const Judge *judge, const Game *game, const CountTrials *trials, Mark *mark);

/* The functions that the assignment asks for exist, and are called. */
void probed_functions(const Judge *judge, const Rubric *rubric, const Observations *seen, Mark *mark);

/* Whether the calls of the formula's function show it to be wrong. Its arguments may be in any one order. */
bool probed_formula_fails(const Judge *judge, const Rulebook *book, const Observations *seen, Text *why);
