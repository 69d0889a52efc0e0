/* A trial in words. A wrong row is explained by telling the move as it should have gone, in the game's own
 * sentences, and then saying which cell differs. So a game needs no messages of its own for the referee. */
#pragma once

#include "judge/referee/trial.h"

/* What a trial does not know: how its wrong row was spelt, and where earlier rows stand. */
typedef struct {
    char cells[MAX_COLUMNS][TEXT_WORD];
    char end[TEXT_WORD], rival[TEXT_WORD]; /* "line 12": the row that ended the game, and the rival's move */
} Quotes;

/* What is wrong with the wrong row, and why. */
void trial_tell_fault(const Trial *trial, const Quotes *quotes, Text *text);

/* How a game with no wrong row ends, or that it does not. */
void trial_tell_ending(const Trial *trial, Text *text);

/* The rules that no option changes, and the optional columns, that the game never showed. */
void trial_tell_unseen(const Trial *trial, Text *text);
