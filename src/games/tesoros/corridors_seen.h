/* What many games show of how a program lays its corridor out. Unless its whole layout was seen, a game shows
 * only the cells that its players land on. So each game's rows are added to the counts in a pool. While the
 * counts can neither prove nor rule out a fault, the conclusion asks for more games. */
#pragma once

#include "engine/rubric.h"

void corridors_gather(const void *prepared, const SeenGame *game, const Row rows[], void *pool);
Finding corridors_conclude(const void *prepared, const void *pool, bool lenient, Text *why);

/* The shortest move that brings no retreat. Two players who make only these land on every cell. */
int corridors_explore(const void *prepared, const void *state);

/* It fails a program that has no items at all, for the rules that need some. */
Finding corridors_conclude_any_item(const void *prepared, const void *pool, Text *why);

/* Whether items are ever taken from their cells, where the program does not say so itself. */
Finding corridors_conclude_pickups(const void *prepared, const void *pool, Text *why);
