/* What many games show of how a program lays its corridor out. A game shows only the cells that its players
 * land on, so each game's rows are added to the counts in a pool. While the counts can neither prove nor rule
 * out a fault, the conclusion asks for more games. */
#pragma once

#include "engine/rubric.h"

void corridors_gather(const void *prepared, const Row rows[], int count, void *pool);
Finding corridors_conclude(const void *prepared, const void *pool, bool lenient, Text *why);
