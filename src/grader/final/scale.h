/* A school's scale of grades, such as 1 to 7 with a 4 at 60 %. It is linear on each side of the pass mark.
 * With no pass mark it is one straight line. */
#pragma once

#include "base/text/text.h"

/* {0} is no scale. */
typedef struct {
    double lowest, highest;
    double pass, pass_percent; /* both 0 if there is no pass mark */
} Scale;

static inline bool scale_is_set(const Scale *scale) {
    return scale->highest > scale->lowest;
}

/* From "1-7", or "none". It has no pass mark yet. */
bool scale_parse(Scale *scale, const char *typed, Text *error);

/* From "4@60". */
bool scale_parse_pass(Scale *scale, const char *typed, Text *error);

/* The grade, to one decimal, for a share of the points from 0 to 1. A half is rounded up. */
double scale_grade(const Scale *scale, double share);
