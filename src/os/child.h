/* Another program that this one starts and talks to. */
#pragma once

#include "base/text/text.h"

/* Its standard input is for answers, its descriptor 3 for commands, and both its outputs come back as one. */
typedef struct {
    int id, answers, commands, output;
} Child;

/* `words` and `environment` end with NULL. The program is looked for on PATH. With no environment it gets
 * ours. */
bool child_start(Child *child, const char *const words[], const char *const environment[], Text *error);

/* The same, and the child can read a few KiB of `input` from its descriptor 4. */
bool child_start_with(Child *child, const char *const words[], const char *const environment[],
                      const void *input, size_t size, Text *error);

/* What has come; 0 if nothing did in time; or CHILD_ENDED. */
enum { CHILD_ENDED = -1 };
int child_read(const Child *child, char *bytes, int room, Millis timeout);

/* Neither waits: a child that does not read loses the line. */
void child_answer(const Child *child, const char *line);
void child_command(const Child *child, const char *line);

/* Of it and all that it started. Where the system does not tell, it is {0}. */
typedef struct {
    Millis processor_time;
    bool is_runnable; /* one of them would be computing, if the machine let it */
} Activity;

Activity child_activity(const Child *child);

/* Of memory, with all that it started. Where the system does not tell, it is false. */
bool child_holds_more_than(const Child *child, int64_t bytes);

/* Ends it and all that it started. */
void child_stop(Child *child);

/* Runs a program that is trusted to end, and gathers what it prints. */
bool child_run(const char *const words[], Text *output);

typedef enum { ENDED_CLEANLY, ENDED_STOPPED, ENDED_THINKING, ENDED_CRASHING } SignalMeaning;

/* What the number of the signal that ended a process means; 0 is none. `cause` says what a crash was. */
SignalMeaning child_signal_meaning(int number, Text *cause);
