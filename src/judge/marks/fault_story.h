/* A fault in words for a student: the move where it began, what their program did, and what the rule asks. */
#pragma once

#include "judge/marks/evidence.h"

/* Tells of the game's fault with this ordinal. Returns the number of the move where it began. */
int fault_story_tell(const Judge *judge, const Interpretation *interpretation, const PlayedGame *game,
                     int ordinal, Text *text);
