#include "os/threads.h"

#include <stdatomic.h>

typedef struct {
    Job *job;
    void *context;
    int count;
    atomic_int next_index, next_worker;
} Queue;

void threads_work(void *shared) {
    Queue *queue = shared;
    int worker = queue->next_worker++;
    for (int index = queue->next_index++; index < queue->count; index = queue->next_index++)
        queue->job(queue->context, index, worker);
}

static void share(int workers, int jobs, Job *job, void *context) {
    Queue queue = {.job = job, .context = context, .count = jobs};
    system_run_in_threads(min_int(workers, jobs) - 1, &queue);
}

Workers threads_as_workers(int count) {
    return (Workers){count, share};
}
