/* TurtLudo with two dice, solved for two players: perfect play, and the exact odds between any two computer
 * seats.
 *
 * It uses value iteration. A position is two spots and a turn. Its expectation is the mean of those that its
 * six faces lead to, each weighed by how often its player takes that face. Pieces go forward, so one sweep
 * from the goal backwards settles everything but what lies beyond a capture or a bounce. Sweeps are repeated
 * until nothing changes. */
#pragma once

#include "engine/solver.h"
#include "games/turtludo/turtludo.h"

enum { DUEL_PLAYERS = 2 };

typedef struct Duel Duel;

/* It serves every position under these rules. The caller frees it. */
Duel *duel_solve(const LudoRules *rules);

/* A die's value is its taker's chance of winning, if both play perfectly afterwards. */
void duel_judge(const Duel *duel, const LudoRules *rules, const LudoState *state, ChoiceValues *judgement);

/* From any step of a move. A `best` seat plays as it would against a perfect rival. */
Odds duel_odds(Duel *duel, const LudoRules *rules, const LudoState *state, const Seat seats[]);
