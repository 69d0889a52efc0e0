/* The running score of a game and its rematches. */
#pragma once

#include "engine/match.h"

/* Of the earlier games, by the seats that people have now. */
typedef struct {
    int games, ties;
    int wins[MAX_PLAYERS];
} Score;

/* With this match's result, if it has one. */
Score score_with(Score score, const Match *match);

/* The same, as it stands in the match's rematch, where everyone has moved up a seat. */
Score score_for_rematch(Score score, const Match *match);

/* "Score: Ana 2, Computer 1, draws 1." */
const char *score_add(Text *text, Score score, const Setup *setup);

/* What the players must know when a rematch begins. */
const char *score_add_new_places(Text *text, const Setup *setup);
