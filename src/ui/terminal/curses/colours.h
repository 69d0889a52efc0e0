/* Pens as terminal attributes, for 256 colours, 8, or none. */
#pragma once

#include "base/draw/grid.h"

void colours_open(void);
void colours_use(Pen pen);
