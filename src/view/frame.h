/* A match, as the Frame that every view is drawn from. */
#pragma once

#include "engine/appearance.h"
#include "engine/match.h"

/* The latest move, finished. The frame points into the match. */
void frame_of_match(const Match *match, Lang lang, Frame *frame);
