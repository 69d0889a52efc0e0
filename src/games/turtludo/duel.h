/* Perfect play for two players with two dice, and the exact odds between any two computer seats. */
#pragma once

#include "engine/solver.h"
#include "games/turtludo/turtludo.h"

enum { DUEL_PLAYERS = 2 };

typedef struct Duel Duel;

/* It serves every position under these rules. The caller frees it. */
Duel *duel_solve(const LudoRules *rules);

/* A die's value is its taker's chance of winning, if both play perfectly afterwards. */
void duel_judge(const Duel *duel, const LudoRules *rules, const LudoState *state, Judgement *judgement);

/* From any step of a move. A `best` seat plays as it would against a perfect rival. */
Odds duel_odds(Duel *duel, const LudoRules *rules, const LudoState *state, const Seat seats[]);
