/* A program that is stopped, or output that is copied in part, can end in the middle of a row. Such a log is
 * unfinished, and not illegal. A row counts as truncated if no line ending follows it, and it has too few
 * values, or its last one is the start of the right one. */
#pragma once

#include "judge/referee/trial.h"

/* Whether the trial's wrong row is the log's last, and may only have been cut short. */
bool row_may_be_truncated(const Log *log, int index, const Trial *trial);
