/* The one place that starts threads. Each worker takes the next job from a shared counter until there are
 * none left. The caller's own thread is one of the workers, and no thread outlives its batch. */
#pragma once

#include "engine/workers.h"

/* How many are worth starting on this machine. */
int threads_available(void);

/* Where that many cannot be had, fewer do the same work. */
Workers threads_as_workers(int count);

/* The rest is for os/ alone. A session is large, and some systems give a new thread little room. */
enum { THREAD_STACK_BYTES = 8 << 20 };

/* Does jobs from the queue until there are none left. */
void threads_work(void *queue);

/* Calls that in this thread and in up to `helpers` more, and waits for them all. */
void system_run_in_threads(int helpers, void *queue);
