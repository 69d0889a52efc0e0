/* TurtLudo with one die, as a Markov chain: tables of what each roll does to each player. They are filled by
 * trying the rolls on the rules themselves, so the solvers hold no rule of their own. */
#pragma once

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
    /* How many faces change anything. On the last spot a 6 that does not win is only rolled again, so it is
     * left out. */
    uint8_t exits[MAX_PLAYERS][LUDO_MAX_SPOTS];
    /* By mover, the spot reached and another player: where that player is captured, or 0 for nowhere. */
    uint8_t victim[MAX_PLAYERS][LUDO_MAX_SPOTS][MAX_PLAYERS];
} LudoChain;

static inline int ludo_spot(const LudoRules *rules, int step) {
    return min_int(step, rules->goal - LUDO_ALIKE_STEPS);
}

void ludo_chain_fill(LudoChain *chain, const LudoRules *rules);
