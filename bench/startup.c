/* Time from exec to the first whole frame in a terminal, and peak memory, beside a program that does nothing.
 */
#include "measure.h"

#include "os/scratch.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>

enum { RUNS = 41, SAVES = 5000 };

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

static void await_word(int terminal, const char *word) {
    static char seen[1 << 16];
    seen[0] = '\0';
    for (size_t size = 0; !strstr(seen, word); seen[size] = '\0') {
        ssize_t got = read(terminal, seen + size, sizeof seen - 1 - size);
        if (got <= 0) give_up(word);
        size += (size_t)got;
    }
}

/* A frame's last word is "Quit". With `lists`, it goes on to the list of games. */
static Cost run_once(char *const argv[], bool lists) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) give_up("a terminal");
    double start = seconds_now();
    pid_t child = start_in(terminal, argv);
    await_word(terminal, "Quit");
    if (lists && write(terminal, "g", 1) == 1) await_word(terminal, "Older");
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

static Cost median(char *const argv[], bool lists) {
    Cost costs[RUNS];
    for (int run = 0; run < RUNS; run++) costs[run] = run_once(argv, lists);
    qsort(costs, RUNS, sizeof *costs, by_time);
    return costs[RUNS / 2];
}

static void report(const char *name, char *const argv[], bool lists, Cost idle) {
    Cost cost = median(argv, lists);
    printf("%-40s %5.1f ms (%.1f times echo), %4.1f MiB\n", name, cost.milliseconds,
           cost.milliseconds / idle.milliseconds, cost.mebibytes);
}

/* They are all finished, so that the search for one to continue finds none. */
static void fill_with_saves(const char *recreo, const char *state) {
    Text *error = TEXT(LANG_EN, TEXT_LINE);
    const char *model = text_printf(TEXT(LANG_EN, TEXT_PATH), "%s/model.json", state);
    Bytes save;
    free(run_program(
             WORDS(recreo, "play", "turtludo", "--seats", "cpu,cpu,cpu,cpu", "--seed", "1", "--save", model))
             .output.data);
    if (!file_read(model, &save, error)) give_up(error->chars);
    for (int i = 0; i < SAVES; i++)
        if (!scratch_write(text_printf(TEXT(LANG_EN, TEXT_PATH),
                                       "%s/recreo/turtludo-20260101-120000-%d-1.json", state, i),
                           save.data, save.size, error))
            give_up(error->chars);
    free(save.data);
}

int main(int argc, char **argv) {
    char *recreo = copy_of(recreo_path(argc, argv)), *state = scratch_make(TEXT(LANG_EN, TEXT_LINE)),
         graphics[TEXT_PATH];
    setenv("XDG_STATE_HOME", state, 1);
    setenv("XDG_CONFIG_HOME", state, 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    text_printf(TEXT_IN(LANG_EN, graphics), "%s-graphics", recreo);

    puts("To the first frame, median. Targets for recreo: under 20 ms and 8 MiB; with 5,000 saves, under 50 "
         "ms.");
    Cost idle = median((char *[]){"echo", "Quit", NULL}, false);
    report("recreo", (char *[]){recreo, NULL}, false, idle);
    report("recreo play turtludo", (char *[]){recreo, "play", "turtludo", "--players", "4", NULL}, false,
           idle);
    report("recreo play tesoros", (char *[]){recreo, "play", "tesoros", NULL}, false, idle);
    report("recreo play bola9", (char *[]){recreo, "play", "bola9", NULL}, false, idle);
    report("the same, all libraries linked in", (char *[]){graphics, "play", "bola9", NULL}, false, idle);
    fill_with_saves(recreo, state);
    report("recreo, with 5,000 saves", (char *[]){recreo, NULL}, false, idle);
    report("the same, and on to the list of games", (char *[]){recreo, NULL}, true, idle);
    scratch_remove(state);
    free(state);
    free(recreo);
    return 0;
}
