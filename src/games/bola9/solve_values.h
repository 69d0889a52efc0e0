/* Perfect play in Bola 9. A position's value is the final lead in balls, as the player to move sees it. With
 * win=ninth it is 1, 0 or -1, for the result.
 *
 * It uses backward induction, with a layer of values for each number of shots left. A ball is only ever where
 * it started, or on a cushion. A spot is such a cell, together with the misses at the ball if they boost it.
 * A spot's shots are the same whatever the score, so a layer has a short row for each spot, with an entry for
 * each score. Once a layer equals the one two before it, all later ones would too, and the work stops. */
#pragma once

#include "engine/solver.h"
#include "games/bola9/bola9.h"

typedef struct BolaValues BolaValues;

/* The values of every position that the state's rack can lead to. The caller frees it. */
BolaValues *bola_solve_values(const BolaRules *rules, const BolaState *state);

int bola_value(const BolaValues *values, const BolaRules *rules, const BolaState *state);
