/* Fitting a table to a student's games: its pockets from what is drawn, and then from the shots the cells
 * where a ball turns, the way that each key sends it, and the cells where it drops. */
#pragma once

#include "engine/watching.h"

bool table_fit(const SeenGame games[], int count, GivenBoard *board, int meaning[MAX_CHOICES]);
