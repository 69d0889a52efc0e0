/* The running score of a game and its rematches. Everyone moves up a seat in a rematch, and their wins
 * move with them. */
#pragma once

#include "base/data/field.h"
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

/* As the members {wins, draws} of a group. */
void score_write(Field *group, Score score, int players);
Score score_read(const Field *group);

/* A stored count. One that is missing or makes no sense is 0. */
int read_count(const Field *field);
