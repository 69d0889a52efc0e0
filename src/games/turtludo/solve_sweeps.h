/* TurtLudo's exact odds with one die, for any number of players. solve_flow.h explains the method. This
 * module sweeps that flow until it has drained, a tile at a time and on several workers. Their number changes
 * nothing in the result. */
#pragma once

#include "engine/solver.h"
#include "games/turtludo/turtludo.h"

/* From a position that is not yet won. False if there is not the memory: four players take 190 MiB. */
bool ludo_solve(const LudoRules *rules, const LudoState *state, Workers workers, Odds *odds);
