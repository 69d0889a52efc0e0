/* A fault in words for a student: the move where it began, what their program did, and what the rule asks. */
#pragma once

#include "judge/marks/evidence.h"

/* The numbers of the moves where a fault began, and where it came to light. */
typedef struct {
    int began, shown;
} FaultMoves;

/* Tells of the game's fault with this ordinal. */
FaultMoves fault_story_tell(const Judge *judge, const Interpretation *interpretation, const PlayedGame *game,
                            int ordinal, Text *text);
