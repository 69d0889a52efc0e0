/* A piece of work that goes on in a thread of its own, beside the caller's. The two share only a pair of
 * sockets, so each can wait for the other in an ordinary event loop. The caller must leave the work's data
 * alone until task_end. Only posix/ has it. */
#pragma once

#include "base/base.h"

typedef struct Task Task;

/* `stop` is a descriptor that can be read once the work is asked to end. */
typedef void TaskWork(void *context, int stop);

/* NULL if the system has no thread or descriptor to spare. */
Task *task_start(TaskWork *work, void *context);

/* A descriptor that can be read once the work has returned. */
int task_alarm(const Task *task);

/* Asks the work to end, waits for that, and frees the task. It may be NULL. */
void task_end(Task *task);

/* For the work: waits so long, or until it is asked to end. Returns whether it may go on. */
bool task_rest(int stop, Millis time);
