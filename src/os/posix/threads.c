#include "os/threads.h"

#include "os/system.h"

#include <pthread.h>
#include <unistd.h>

typedef struct {
    void (*function)(void *);
    void *argument;
} Call;

static void *make_call(void *shared) {
    const Call *call = shared;
    call->function(call->argument);
    return NULL;
}

void system_run_in_threads(int helpers, void (*function)(void *), void *argument) {
    Call call = {function, argument};
    pthread_t threads[MAX_WORKERS];
    int started = 0;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    while (started < helpers && pthread_create(&threads[started], &attributes, make_call, &call) == 0)
        started++;
    pthread_attr_destroy(&attributes);
    function(argument);
    while (started > 0) pthread_join(threads[--started], NULL);
}

int threads_available(void) {
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_WORKERS);
}
