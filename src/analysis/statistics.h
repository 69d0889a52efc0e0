/* How far counts can be trusted. Simulations, reviews and the grader all use these. */
#pragma once

#include "engine/step.h"

/* Standard errors to each side of a 95 % interval. */
#define Z_95 1.959963984540054

typedef struct {
    double low, high;
} Interval;

/* Wilson's 95 % interval for a share. The total must not be 0. */
Interval wilson_interval(uint64_t successes, uint64_t total);

/* Pearson's chi-squared test: how often from 2 to DIE_FACES equally likely outcomes give counts at least as
 * uneven as these. It is exact for a total of up to 40, and follows the chi-squared curve beyond that. Far
 * out in the tail, as at 1e-9, the curve holds only if each outcome is expected about 50 times or more. */
double chi_squared_test(const int counts[], int outcomes);
