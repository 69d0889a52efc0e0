/* An assignment as a page to print: the rules, a worked move, and how a program is marked. */
#pragma once

#include "judge/marks/points.h"

/* `points` is not read for a game with no rubric, whose page says nothing of marks. */
void handout_page_write(const Variant *variant, const Points *points, Text *page);
