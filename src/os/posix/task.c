#include "os/task.h"

#include "os/threads.h"

#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

enum { OWNERS_END, WORKERS_END };

/* Nothing is ever sent. Each side shuts its own end, and the other's can then be read. */
struct Task {
    TaskWork *work;
    void *context;
    int sockets[2];
    pthread_t thread;
};

static void *run_task(void *argument) {
    const Task *task = argument;
    task->work(task->context, task->sockets[WORKERS_END]);
    shutdown(task->sockets[WORKERS_END], SHUT_WR);
    return NULL;
}

static void free_task(Task *task) {
    close(task->sockets[OWNERS_END]);
    close(task->sockets[WORKERS_END]);
    free(task);
}

/* The thread blocks every signal, so that they still wake the one that waits for the player. */
static bool start_thread(Task *task) {
    sigset_t all, before;
    pthread_attr_t attributes;
    sigfillset(&all);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&task->thread, &attributes, run_task, task) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

Task *task_start(TaskWork *work, void *context) {
    Task *task = allocate(1, sizeof *task);
    *task = (Task){work, context, {-1, -1}};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, task->sockets) == 0 && start_thread(task)) return task;
    free_task(task);
    return NULL;
}

int task_alarm(const Task *task) {
    return task->sockets[OWNERS_END];
}

void task_end(Task *task) {
    if (!task) return;
    shutdown(task->sockets[OWNERS_END], SHUT_WR);
    pthread_join(task->thread, NULL);
    free_task(task);
}

bool task_rest(int stop, Millis time) {
    return poll(&(struct pollfd){stop, POLLIN, 0}, 1, (int)time) == 0;
}
