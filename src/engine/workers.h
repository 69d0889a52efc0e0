/* Sharing a batch of jobs among workers. Nothing below the line starts a thread, so the caller passes Workers
 * in, from os/threads.h. The jobs run in any order, and all are done when workers_do returns. `(Workers){1}`
 * does them in the caller's own thread. */
#pragma once

#include "base/base.h"

enum { MAX_WORKERS = 256 };

/* `worker` is below the number of workers, and no two jobs with the same one run at once. */
typedef void Job(void *context, int index, int worker);

typedef struct {
    int count;
    /* Does jobs 0 to jobs - 1, in any order. With one worker it may be NULL. */
    void (*share)(int workers, int jobs, Job *job, void *context);
} Workers;

static inline void workers_do(Workers workers, int jobs, Job *job, void *context) {
    assert(workers.count >= 1 && workers.count <= MAX_WORKERS);
    if (workers.count > 1) {
        workers.share(workers.count, jobs, job, context);
        return;
    }
    for (int index = 0; index < jobs; index++) job(context, index, 0);
}
