/* Telling a mark that a program printed from one that is only mentioned. */
#pragma once

#include "judge/log/log.h"

typedef enum { MARK_IS_ROW, MARK_IS_DOUBTFUL, MARK_IS_MENTION } MarkUse;

/* `before` is the line up to the mark, and `after` what follows the mark, from which the cells were read. */
MarkUse mention_judge(const Log *log, Span before, const char *after, const Cells *cells);
