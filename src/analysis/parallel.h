/* The one place that starts threads. */
#pragma once

enum { MAX_THREADS = 256 };

/* `worker` is below the number of threads, and no two jobs with the same one run at once. */
typedef void Job(void *context, int index, int worker);

/* Does jobs 0 to count - 1, in any order. Where threads cannot be had, fewer do the same work. */
void parallel_for(int count, int threads, Job *job, void *context);
