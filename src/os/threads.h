/* The one place that starts threads. */
#pragma once

#include "engine/workers.h"

/* How many are worth starting on this machine. */
int threads_available(void);

/* Where that many cannot be had, fewer do the same work. */
Workers threads_as_workers(int count);
