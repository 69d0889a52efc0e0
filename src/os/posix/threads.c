#include "os/threads.h"

#include <pthread.h>
#include <unistd.h>

static void *run_thread(void *queue) {
    threads_work(queue);
    return NULL;
}

void system_run_in_threads(int helpers, void *queue) {
    pthread_t threads[MAX_WORKERS];
    int started = 0;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    while (started < helpers && pthread_create(&threads[started], &attributes, run_thread, queue) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    threads_work(queue);
    while (started > 0) pthread_join(threads[--started], NULL);
}

int threads_available(void) {
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_WORKERS);
}
