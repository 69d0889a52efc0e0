/* The helper of a program that cannot fork, as under Wine or Java. Its arguments are a command, which it runs
 * afresh for each of the grader's orders, with the order in RECREO_ORDER. src/grader/run/conversation.h
 * describes the messages. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* Such a program cannot die of a signal, so it ends with FIRST_SIGNAL and the signal's number. */
enum { COMMANDS = 3, FIRST_SIGNAL = 200, SIGNALS = 32 };

static bool read_command(char *command, int room) {
    for (int length = 0; length < room && read(COMMANDS, command + length, 1) == 1; length++) {
        if (command[length] != '\n') continue;
        command[length] = '\0';
        return true;
    }
    return false;
}

static void drop_old_answers(void) {
    char unread[256];
    while (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) > 0 &&
           read(STDIN_FILENO, unread, sizeof unread) > 0)
        continue;
}

static int signal_of(int status) {
    if (WIFSIGNALED(status)) return WTERMSIG(status);
    int number = WEXITSTATUS(status) - FIRST_SIGNAL;
    return number > 0 && number < SIGNALS ? number : 0;
}

/* Returns the signal that ended it, or 0. */
static int obey(const char *order, char **words) {
    int ends[2], status = 0;
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) _exit(1);
    if (child == 0) {
        setpgid(0, 0);
        close(COMMANDS);
        setenv("RECREO_ORDER", order, 1);
        execvp(*words, words);
        raise(SIGKILL);
    }
    close(ends[1]);
    /* The pipe closes when the child ends. Anything from the grader before that means: stop it. */
    poll((struct pollfd[]){{ends[0], POLLIN, 0}, {COMMANDS, POLLIN, 0}}, 2, -1);
    kill(child, SIGKILL);
    kill(-child, SIGKILL);
    waitpid(child, &status, 0);
    close(ends[0]);
    return signal_of(status);
}

int main(int count, char **words) {
    char order[256];
    if (count < 2) return 1;
    dprintf(STDOUT_FILENO, "%c\036R\n", 0);
    while (read_command(order, sizeof order)) {
        if (*order == 'K') continue;
        drop_old_answers();
        dprintf(STDOUT_FILENO, "%c\036Z%d\n", 0, obey(order, words + 1));
    }
    return 0;
}
