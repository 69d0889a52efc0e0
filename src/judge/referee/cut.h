/* A program that is stopped, or output that is copied in part, can end in the middle of a row. */
#pragma once

#include "judge/referee/trial.h"

/* Whether the trial's wrong row is the log's last, and may only have been cut short. */
bool cut_explains(const Log *log, int index, const Trial *trial);
