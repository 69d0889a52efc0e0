/* TurtLudo as a Markov chain, and its exact odds. */
#pragma once

#include "engine/solver.h"
#include "games/turtludo/turtludo.h"

/* A spot is a step, except that the last five before the goal are one spot: on each of them one roll wins,
 * and the rest leave the piece among them, out of anyone's reach. */
enum { LUDO_ALIKE_STEPS = DIE_FACES - 1, LUDO_MAX_SPOTS = LUDO_CENTRE - LUDO_ALIKE_STEPS + 1 };

typedef struct {
    uint8_t to, turn;
    bool wins;
} LudoRoll;

typedef struct {
    int players, spots;
    LudoRoll rolls[MAX_PLAYERS][LUDO_MAX_SPOTS][DIE_FACES];
    /* How many faces change anything: a 6 on the last spot may only be rolled again. */
    uint8_t exits[MAX_PLAYERS][LUDO_MAX_SPOTS];
    /* By mover, the spot reached and another player: where that player is captured, or 0 for nowhere. */
    uint8_t victim[MAX_PLAYERS][LUDO_MAX_SPOTS][MAX_PLAYERS];
} LudoChain;

static inline int ludo_spot(const LudoRules *rules, int step) {
    return min_int(step, rules->goal - LUDO_ALIKE_STEPS);
}

/* By trying every roll from every spot on the rules themselves. */
void ludo_chain_fill(LudoChain *chain, const LudoRules *rules);

/* From a position that is not yet won. False if there is not the memory: four players take 190 MiB. */
bool ludo_solve(const LudoRules *rules, const LudoState *state, Workers workers, Odds *odds);
