/* What is taken off a submission's score, or added to it, as for lateness: so many points, or a percentage of
 * what it earned. */
#pragma once

#include "base/text/text.h"

/* {0} changes nothing. */
typedef struct {
    double amount;
    bool is_percent;
} Adjustment;

/* From "-10%", "-2" or "+1.5". The sign must be given, since "10%" could mean either. "0" and "" are none. */
bool adjustment_parse(Adjustment *adjustment, const char *typed, Text *error);

/* As adjustment_parse takes it; nothing for none. */
const char *adjustment_add(Text *text, Adjustment adjustment);

/* The score never falls below 0, nor rises above `most`. */
double adjustment_apply(Adjustment adjustment, double earned, double most);
