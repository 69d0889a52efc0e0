/* What must be painted again when one scene follows another. */
#pragma once

#include "base/draw/scene.h"

/* False if the two look the same. Otherwise they differ only inside `area`. */
bool scene_difference(const Scene *before, const Scene *after, Box *area);
