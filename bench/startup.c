/* Time from exec to the first whole frame in a terminal, and peak memory, beside a program that does nothing.
 */
#include "measure.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>

enum { RUNS = 41 };

typedef struct {
    double milliseconds, mebibytes;
} Cost;

static pid_t start_in(int terminal, char *const argv[]) {
    pid_t child = fork();
    if (child != 0) return child;
    setsid();
    int side = open(ptsname(terminal), O_RDWR);
    ioctl(side, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    for (int stream = 0; stream <= 2; stream++) dup2(side, stream);
    execvp(argv[0], argv);
    _exit(127);
}

/* A frame's last word is "Quit". */
static Cost run_once(char *const argv[]) {
    static char seen[1 << 16];
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) exit(EXIT_FAILURE);
    double start = seconds_now();
    pid_t child = start_in(terminal, argv);
    seen[0] = '\0';
    for (size_t size = 0; !strstr(seen, "Quit"); seen[size] = '\0') {
        ssize_t got = read(terminal, seen + size, sizeof seen - 1 - size);
        if (got <= 0) exit(EXIT_FAILURE);
        size += (size_t)got;
    }
    Cost cost = {1000 * (seconds_now() - start), 0};
    struct rusage usage;
    kill(child, SIGKILL);
    wait4(child, NULL, 0, &usage);
    close(terminal);
    cost.mebibytes = (double)usage.ru_maxrss / 1024;
    return cost;
}

static int by_time(const void *a, const void *b) {
    double difference = ((const Cost *)a)->milliseconds - ((const Cost *)b)->milliseconds;
    return (difference > 0) - (difference < 0);
}

static Cost median(char *const argv[]) {
    Cost costs[RUNS];
    for (int run = 0; run < RUNS; run++) costs[run] = run_once(argv);
    qsort(costs, RUNS, sizeof *costs, by_time);
    return costs[RUNS / 2];
}

static void report(const char *name, char *const argv[], Cost idle) {
    Cost cost = median(argv);
    printf("%-28s %5.1f ms (%.1f times echo), %4.1f MiB\n", name, cost.milliseconds,
           cost.milliseconds / idle.milliseconds, cost.mebibytes);
}

int main(int argc, char **argv) {
    char graphics[4096], shelf[] = "/tmp/recreo-bench-XXXXXX";
    if (argc != 2 || !mkdtemp(shelf)) return EXIT_FAILURE;
    setenv("XDG_STATE_HOME", shelf, 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    snprintf(graphics, sizeof graphics, "%s-graphics", argv[1]);

    puts("To the first frame, median. Targets for recreo: under 20 ms and 8 MiB.");
    Cost idle = median((char *[]){"echo", "Quit", NULL});
    report("recreo", (char *[]){argv[1], NULL}, idle);
    report("recreo play turtludo", (char *[]){argv[1], "play", "turtludo", "--players", "4", NULL}, idle);
    report("recreo play tesoros", (char *[]){argv[1], "play", "tesoros", NULL}, idle);
    report("recreo play bola9", (char *[]){argv[1], "play", "bola9", NULL}, idle);
    report("the same, graphics linked in", (char *[]){graphics, "play", "bola9", NULL}, idle);
    return rmdir(shelf) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
