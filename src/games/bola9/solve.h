/* Perfect play in Bola 9. A value is the final lead in balls, or with win=ninth 1, 0 or -1 for the result, as
 * the player to move sees it. */
#pragma once

#include "engine/solver.h"
#include "games/bola9/bola9.h"

typedef struct BolaStudy BolaStudy;

/* Every position that the state's rack can lead to. The caller frees it. */
BolaStudy *bola_study(const BolaRules *rules, const BolaState *state);

int bola_value(const BolaStudy *study, const BolaRules *rules, const BolaState *state);
