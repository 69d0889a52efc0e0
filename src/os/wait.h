/* Waiting for input, a time or a signal, with no busy loop and no race between the three. A signal's handler
 * only sets a flag and wakes the wait. The program then acts on it in its own time, so it can always save
 * first. */
#pragma once

#include "os/time.h"

typedef enum { WOKE_ON_TIME, WOKE_TO_INPUT, WOKE_TO_RESIZE, WOKE_TO_SUSPEND, WOKE_TO_END } WakeReason;

/* From here on Ctrl-C, SIGTERM and a hang-up only ask the program to end, so that it can tidy up first. */
void wait_catch_endings(void);

/* Likewise Ctrl-Z, and a change of the terminal's size. */
void wait_catch_terminal_signals(void);

/* Sleeps until standard input can be read, the time passes, or a signal comes. */
WakeReason wait_for_input(Millis timeout);

/* The same, but it ignores standard input. */
WakeReason wait_for_time(Millis timeout);

/* A signal that has already come; WOKE_ON_TIME if there is none. */
WakeReason wait_check(void);

/* For a second thread: sleeps until the program must end, or until wait_dismiss. True in the first case. */
bool wait_for_ending(void);
void wait_dismiss(void);

/* For a loop that is not ours: a descriptor that can be read once a signal has been caught. */
int wait_alarm(void);

/* Stops the process as Ctrl-Z would have, and returns once it is continued. */
void wait_suspend(void);

/* The signal that asked the program to end, or 0. */
int wait_ending_signal(void);

/* If there was one, dies of it, so that the shell learns how the program ended. */
void wait_die_if_signalled(void);

/* Whether input ran out, or output lost its reader, while a front end still needed it. */
void wait_note_broken_off(void);
bool wait_was_broken_off(void);
