/* Signs that a canvas was not followed rightly. A right program would then seem to move wrongly. */
#pragma once

#include "grader/observe/pieces.h"
#include "judge/marks/played.h"

bool canvas_is_doubtful(const Canvas *canvas, const CanvasWatching *watching, const Pieces *pieces,
                        const PlayedGame *played);
