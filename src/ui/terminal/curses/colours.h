/* Pens as terminal attributes, for 256 colours, 8, or none. A colour pair is made when a pen first needs it.
 * A pen with no paper keeps the terminal's own colours, so that it reads on a light terminal and on a dark
 * one. */
#pragma once

#include "base/draw/grid.h"

void colours_open(void);
void colours_use(Pen pen);
