#pragma once

#include "analysis/parallel.h"
#include "text/base.h"

#include <unistd.h>

/* How many threads are worth starting on this machine. */
static inline int cores_count(void) {
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_THREADS);
}
