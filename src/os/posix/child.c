#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for pipe2, since other threads start children \
                       too */
#include "os/child.h"

#include "os/posix/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COMMANDS = 3, INPUT = 4, READ_END = 0, WRITE_END = 1 };

#ifndef __linux__
extern char **environ;
#endif

/* macOS cannot make a pipe that is closed in children from the start. It can close in a child all that it was
 * not given. */
#ifdef __APPLE__
#define pipe2(ends, flags) pipe(ends)
#else
#define POSIX_SPAWN_CLOEXEC_DEFAULT 0
#endif

/* Its own group, so that Ctrl-C reaches only us; and the signals that we ignore are as usual for it. */
static int spawn(pid_t *id, const char *const words[], const char *const environment[],
                 const int pipes[4][2]) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, pipes[0][READ_END], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, pipes[2][WRITE_END], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, pipes[2][WRITE_END], STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, pipes[1][READ_END], COMMANDS);
    bool has_input = pipes[3][READ_END] >= 0;
    if (has_input) posix_spawn_file_actions_adddup2(&actions, pipes[3][READ_END], INPUT);
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 34)
    /* Any that we ourselves were left. */
    posix_spawn_file_actions_addclosefrom_np(&actions, (has_input ? INPUT : COMMANDS) + 1);
#endif
    posix_spawnattr_init(&attributes);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_CLOEXEC_DEFAULT);
    int failure = posix_spawnp(id, words[0], &actions, &attributes, (char *const *)words,
                               environment ? (char *const *)environment : environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

/* Gives an errno, or 0. */
static int make_filled_pipe(int ends[2], const void *input, size_t size) {
    if (pipe2(ends, O_CLOEXEC) != 0) return errno;
    fcntl(ends[WRITE_END], F_SETFL, O_NONBLOCK);
    bool fits = write(ends[WRITE_END], input, size) == (ssize_t)size;
    close(ends[WRITE_END]);
    return fits ? 0 : ENOBUFS;
}

bool child_start(Child *child, const char *const words[], const char *const environment[], Text *error) {
    return child_start_with(child, words, environment, NULL, 0, error);
}

bool child_start_with(Child *child, const char *const words[], const char *const environment[],
                      const void *input, size_t size, Text *error) {
    int pipes[4][2] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}}, failure = 0;
    for (int i = 0; i < 3 && !failure; i++)
        if (pipe2(pipes[i], O_CLOEXEC) != 0) failure = errno;
    if (input && !failure) failure = make_filled_pipe(pipes[3], input, size);
    pid_t id = 0;
    if (!failure) failure = spawn(&id, words, environment, (const int(*)[2])pipes);
    close(pipes[0][READ_END]);
    close(pipes[1][READ_END]);
    close(pipes[2][WRITE_END]);
    close(pipes[3][READ_END]);
    *child = (Child){failure ? 0 : id, pipes[0][WRITE_END], pipes[1][WRITE_END], pipes[2][READ_END]};
    if (failure) {
        child_stop(child);
        return failure == ENOENT ? refuse(error, "'%s' is not installed.", words[0])
                                 : refuse_errno(error, failure);
    }
    fcntl(child->answers, F_SETFL, O_NONBLOCK);
    fcntl(child->commands, F_SETFL, O_NONBLOCK);
    return true;
}

int child_read(const Child *child, char *bytes, int room, Millis timeout) {
    if (poll(&(struct pollfd){child->output, POLLIN, 0}, 1, (int)timeout) <= 0) return 0;
    ssize_t got = read(child->output, bytes, (size_t)room);
    if (got > 0) return (int)got;
    return got < 0 && errno == EINTR ? 0 : CHILD_ENDED;
}

static void write_line(int descriptor, const char *line) {
    Text *whole = TEXT(LANG_EN, TEXT_LINE);
    text_printf(whole, "%s\n", line);
    ssize_t written = write(descriptor, whole->chars, whole->length);
    (void)written;
}

void child_answer(const Child *child, const char *line) {
    write_line(child->answers, line);
}

void child_command(const Child *child, const char *line) {
    write_line(child->commands, line);
}

static bool reap(Child *child) {
    int status = -1;
    close(child->answers);
    close(child->commands);
    close(child->output);
    while (child->id > 0 && waitpid(child->id, &status, 0) < 0 && errno == EINTR) continue;
    *child = (Child){0, -1, -1, -1};
    return status == 0;
}

void child_stop(Child *child) {
    if (child->id > 0) kill(-child->id, SIGKILL);
    reap(child);
}

bool child_run(const char *const words[], Text *output) {
    Child child;
    if (!child_start(&child, words, NULL, output)) return false;
    char chunk[4096];
    for (int got = 0; got != CHILD_ENDED; got = child_read(&child, chunk, sizeof chunk, FOREVER))
        text_add_part(output, chunk, (size_t)got);
    return reap(&child);
}

SignalMeaning child_signal_meaning(int number, Text *cause) {
    switch (number) {
    case 0: return ENDED_CLEANLY;
    case SIGKILL: return ENDED_STOPPED;
    case SIGPROF: return ENDED_THINKING;
    case SIGSEGV:
    case SIGBUS:
        say(cause, "Segmentation fault: it used memory that is not its own, such as a place past the end of "
                   "an array.");
        break;
    case SIGFPE: say(cause, "It divided by zero."); break;
    case SIGXFSZ: say(cause, "It wrote too large a file."); break;
    default: say(cause, "The system says: %s.", strsignal(number));
    }
    return ENDED_CRASHING;
}
