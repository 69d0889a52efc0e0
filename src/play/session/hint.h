/* A hint: the advised choice, the game's reason for it, the odds after it, and how the other choices compare.
 * Every figure is from analysis/opinion.h. */
#pragma once

#include "analysis/opinion.h"
#include "engine/view/frame.h"

/* Returns the choice that it points to, or NO_ACTION when the next step is a roll. */
int hint_give(Advisor *advisor, const Match *match, const Frame *frame, Text *text);
