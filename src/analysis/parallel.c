#include "analysis/parallel.h"

#include "text/base.h"

#ifdef __wasi__

void parallel_for(int count, int threads, Job *job, void *context) {
    (void)threads;
    for (int index = 0; index < count; index++) job(context, index, 0);
}

#else

#include <pthread.h>
#include <stdatomic.h>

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

void parallel_for(int count, int threads, Job *job, void *context) {
    Queue queue = {.job = job, .context = context, .count = count};
    pthread_t helpers[MAX_THREADS];
    int started = 0, wanted = min_int(min_int(threads, count), MAX_THREADS) - 1;
    while (started < wanted && pthread_create(&helpers[started], NULL, work, &queue) == 0) started++;
    work(&queue);
    while (started > 0) pthread_join(helpers[--started], NULL);
}

#endif
