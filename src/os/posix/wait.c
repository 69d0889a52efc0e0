#include "os/wait.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static volatile sig_atomic_t ending, suspending, resized;
static atomic_bool dismissed;

/* A handler writes to this pipe, so that a signal just before poll still wakes it. */
static int alarm_pipe[2] = {-1, -1};

static void ring_alarm(void) {
    ssize_t written = write(alarm_pipe[1], "", 1);
    (void)written; /* a full pipe wakes poll just as well */
}

static void on_signal(int number) {
    int saved = errno;
    if (number == SIGTSTP)
        suspending = 1;
    else if (number == SIGWINCH)
        resized = 1;
    else
        ending = number;
    ring_alarm();
    errno = saved;
}

static void catch_signal(int number, int flags) {
    if (alarm_pipe[0] < 0 && pipe(alarm_pipe) == 0)
        for (int end = 0; end < 2; end++) {
            fcntl(alarm_pipe[end], F_SETFL, O_NONBLOCK);
            fcntl(alarm_pipe[end], F_SETFD, FD_CLOEXEC);
        }
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void wait_catch_endings(void) {
    /* Not restarted, so that they also end a write that is stuck on a full pipe. */
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (int i = 0; i < COUNT(endings); i++) {
        struct sigaction inherited;
        sigaction(endings[i], NULL, &inherited);
        /* Under nohup, a hang-up stays ignored. */
        if (endings[i] != SIGHUP || inherited.sa_handler != SIG_IGN) catch_signal(endings[i], 0);
    }
}

void wait_catch_terminal_signals(void) {
    catch_signal(SIGTSTP, SA_RESTART);
    catch_signal(SIGWINCH, SA_RESTART);
}

static WakeReason take_signal(void) {
    if (ending) return WOKE_TO_END;
    if (suspending) {
        suspending = 0;
        return WOKE_TO_SUSPEND;
    }
    if (!resized) return WOKE_ON_TIME;
    resized = 0;
    return WOKE_TO_RESIZE;
}

static WakeReason wait_for(int descriptor, Millis timeout) {
    WakeReason signalled = take_signal();
    if (signalled != WOKE_ON_TIME) return signalled;

    /* With no events asked for, the output reports only that its reader has gone. */
    struct pollfd watched[] = {{descriptor, POLLIN, 0}, {alarm_pipe[0], POLLIN, 0}, {STDOUT_FILENO, 0, 0}};
    poll(watched, COUNT(watched), (int)timeout);
    for (char drained[16]; watched[1].revents && read(alarm_pipe[0], drained, sizeof drained) > 0;) continue;

    signalled = take_signal();
    if (signalled != WOKE_ON_TIME) return signalled;
    if (!watched[2].revents) return watched[0].revents ? WOKE_TO_INPUT : WOKE_ON_TIME;
    wait_note_broken_off();
    return WOKE_TO_END;
}

WakeReason wait_for_input(Millis timeout) {
    return wait_for(STDIN_FILENO, timeout);
}

WakeReason wait_for_time(Millis timeout) {
    return wait_for(-1, timeout);
}

WakeReason wait_check(void) {
    return wait_for(-1, 0);
}

bool wait_for_ending(void) {
    while (!dismissed)
        if (wait_for(-1, FOREVER) == WOKE_TO_END) return true;
    return false;
}

void wait_dismiss(void) {
    dismissed = true;
    ring_alarm();
}

int wait_alarm(void) {
    return alarm_pipe[0];
}

void wait_suspend(void) {
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    catch_signal(SIGTSTP, SA_RESTART);
}

int wait_ending_signal(void) {
    return (int)ending;
}

void wait_die_if_signalled(void) {
    if (!ending) return;
    signal(wait_ending_signal(), SIG_DFL);
    raise(wait_ending_signal());
}
