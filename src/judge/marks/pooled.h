/* Faults that no single game shows, and that any game can have. Each test accuses a fair program less than
 * once in a hundred million. Games whose dice were chosen are left out. */
#pragma once

#include "judge/marks/judge.h"

/* Whether the die and the spins are fair, and differ from game to game. Until `is_final`, counts that look
 * uneven want more games. */
Finding pooled_chance(const Interpretation *interpretation, const Observations *seen, bool is_final,
                      Text *why);

/* Whether each key makes the choice that it stands for. `game` gets the number of one that shows it does not.
 */
Finding pooled_keys(const Game *game, const Observations *seen, int *example, Text *why);
