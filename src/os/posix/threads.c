#include "os/threads.h"

#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

typedef struct {
    Job *job;
    void *context;
    int count;
    atomic_int next_index, next_worker;
} Queue;

static void *work(void *shared) {
    Queue *queue = shared;
    int worker = queue->next_worker++;
    for (int index = queue->next_index++; index < queue->count; index = queue->next_index++)
        queue->job(queue->context, index, worker);
    return NULL;
}

static void share(int workers, int jobs, Job *job, void *context) {
    Queue queue = {.job = job, .context = context, .count = jobs};
    pthread_t helpers[MAX_WORKERS];
    int started = 0, wanted = min_int(workers, jobs) - 1;
    while (started < wanted && pthread_create(&helpers[started], NULL, work, &queue) == 0) started++;
    work(&queue);
    while (started > 0) pthread_join(helpers[--started], NULL);
}

int threads_available(void) {
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_WORKERS);
}

Workers threads_as_workers(int count) {
    return (Workers){count, share};
}
