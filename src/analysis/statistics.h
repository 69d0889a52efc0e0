/* How far counts can be trusted. */
#pragma once

#include "engine/step.h"

/* Standard errors to each side of a 95 % interval. */
#define Z_95 1.959963984540054

typedef struct {
    double low, high;
} Interval;

/* Wilson's 95 % interval for a share. The total must not be 0. */
Interval wilson_interval(uint64_t successes, uint64_t total);

/* How often a fair die gives counts at least as uneven as these, by Pearson's measure. */
double fair_die_chance(const int counts[DIE_FACES]);
