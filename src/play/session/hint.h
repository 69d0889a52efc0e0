/* A hint, with its reason. */
#pragma once

#include "analysis/advisor.h"
#include "engine/view/frame.h"

/* Returns the choice that it points to, or NO_ACTION when the next step is a roll. */
int hint_give(Advisor *advisor, const Match *match, const Frame *frame, Text *text);
