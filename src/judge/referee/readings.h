/* What other readings of the rules would make of a log. */
#pragma once

#include "judge/referee/series.h"

/* The fewest changes, among options with named values, under which it has no wrong row. */
Changes readings_that_mend(const Reading *reading);

/* Each single such change under which a log that is ok would be ok too. */
Changes readings_untested(const Reading *reading);

/* Whether the wrong row would be right, with those after it, if the cells were numbered in another way. */
bool readings_suggest_numbering(const Reading *reading, const Stretch *stretch, const Trial *trial);
