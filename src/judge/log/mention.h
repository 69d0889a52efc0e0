/* Tells a mark that a program printed from one that is only mentioned, as in quoted source code, a comment or
 * an address. A mention is skipped. Where it is doubtful, the referee tries the log both with that row and
 * without it. */
#pragma once

#include "judge/log/log.h"

typedef enum { MARK_IS_ROW, MARK_IS_DOUBTFUL, MARK_IS_MENTION } MarkUse;

/* `before` is the line up to the mark, and `after` what follows the mark, from which the cells were read. */
MarkUse mention_judge(const Log *log, Span before, const char *after, const Cells *cells);
