/* A hint: the advisor's best choice, the game's reason for it, and how much it matters. With a solver, it
 * gives the result of best play. Otherwise it compares the two best choices in trial games, and gives no
 * figures if the gap is too small to trust. */
#pragma once

#include "analysis/advisor.h"
#include "engine/view/frame.h"

/* Returns the choice that it points to, or NO_ACTION when the next step is a roll. */
int hint_give(Advisor *advisor, const Match *match, const Frame *frame, Text *text);
