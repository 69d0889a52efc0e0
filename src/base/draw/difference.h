/* What must be painted again when one scene follows another. Most of a board stays the same during a move, so
 * a window saves most of its work by painting only this part. The answer may be too large, but is never too
 * small. */
#pragma once

#include "base/draw/scene.h"

/* False if the two look the same. Otherwise they differ only inside `area`. */
bool scene_difference(const Scene *before, const Scene *after, Box *area);
