/* A reading of the rules is a value for each named option. The assignments leave some points open, so a log
 * that is wrong under one reading may be right under another. This module referees the log again under the
 * others, so that a message can say so. */
#pragma once

#include "judge/referee/series.h"

/* The fewest changes, among options with named values, under which it has no wrong row. */
Changes readings_that_fit(const Reading *reading);

/* Each single such change under which a log that is ok would be ok too. */
Changes readings_untested(const Reading *reading);

/* Whether the wrong row would be right, with those after it, if the cells were numbered in another way. */
bool readings_suggest_numbering(const Reading *reading, const GameRows *rows, const Trial *trial);
