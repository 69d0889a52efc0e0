/* cmocka compares only floats, which are too coarse for exact odds. */
#pragma once

#include "support/games.h"

#include <math.h>

#define assert_near(got, wanted, within) expect_near((got), (wanted), (within), __FILE__, __LINE__)

static inline void expect_near(double got, double wanted, double within, const char *file, int line) {
    if (!(fabs(got - wanted) <= within))
        fail_msg("%s:%d: %.10g is not within %g of %.10g", file, line, got, within, wanted);
}
