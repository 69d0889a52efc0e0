/* How many terminal columns a character takes: 0, 1 or 2. Windows has no wcwidth, so it is built with
 * os/windows/width.c in place of width.c. */
#pragma once

#include "base/base.h"

int utf8_character_width(uint32_t character);
