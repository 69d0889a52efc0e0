/* Faults that no single game shows, and that any game can have. Each test accuses a fair program less than
 * once in a hundred million. */
#pragma once

#include "judge/marks/evidence.h"

/* Whether the die and the spins are fair, and differ from game to game. */
Finding pooled_chance(const Interpretation *reading, const PlayedGames *played, Text *why);

/* Whether each key makes the choice that it stands for. `game` gets the index of one that shows it does not.
 */
Finding pooled_keys(const Game *game, const PlayedGames *played, int *example, Text *why);
