#include "os/browser.h"

#include "os/process.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
static const char opener[] = "open";
#else
static const char opener[] = "xdg-open";
#endif

/* It is a grandchild in a session of its own, so Ctrl-C here does not close the browser, and nobody need wait
 * for it. */
static _Noreturn void become_opener(const char *link) {
    if (setsid() >= 0 && fork() == 0) {
        int nothing = open("/dev/null", O_RDWR);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) dup2(nothing, stream);
        signal(SIGPIPE, SIG_DFL);
        execlp(opener, opener, link, (char *)NULL);
    }
    _exit(EXIT_SUCCESS);
}

bool browser_open(const char *link) {
    if (!process_has_display()) return false;
    pid_t child = fork();
    if (child == 0) become_opener(link);
    return child > 0 && waitpid(child, NULL, 0) == child;
}
