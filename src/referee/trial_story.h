/* A trial in words. */
#pragma once

#include "referee/trial.h"

/* What is wrong with the first wrong row, and why; or how a legal log ends, and what it leaves unproved. */
void trial_tell(const Trial *trial, Text *text);
