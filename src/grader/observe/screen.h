/* What a terminal would show of a program's output. */
#pragma once

#include "base/text/text.h"

/* It follows the cursor's moves and clearing, and drops colours. */
void screen_render(const char *output, size_t size, Text *lines);
