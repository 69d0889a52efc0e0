/* Timing a whole run of a program, as a user would see it. */
#pragma once

#include "base/text/words.h"
#include "store/json.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    double seconds, mebibytes;
    Bytes output; /* the caller frees it */
} Run;

static inline double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static inline _Noreturn void give_up(const char *what) {
    fprintf(stderr, "The benchmark could not run or understand: %s\n", what);
    exit(EXIT_FAILURE);
}

static inline const char *recreo_path(int argc, char **argv) {
    if (argc != 2) give_up("its one argument, the path of recreo");
    return argv[1];
}

static inline Run run_program(const char *const words[]) {
    Run run = {0};
    int ends[2], status = 0;
    struct rusage usage;
    if (pipe(ends) != 0) give_up(words[0]);
    double began = seconds_now();
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execv(words[0], (char *const *)words);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    Text output = text_new(LANG_EN);
    char chunk[4096];
    for (ssize_t got = 0; (got = read(ends[0], chunk, sizeof chunk)) > 0;)
        text_add_part(&output, chunk, (size_t)got);
    run.output = (Bytes){output.chars, output.length};
    if (wait4(child, &status, 0, &usage) != child || status != 0) give_up(words[0]);
    run.seconds = seconds_now() - began;
    run.mebibytes = (double)usage.ru_maxrss / 1024;
    close(ends[0]);
    return run;
}

/* Keeps the quickest of several runs: whatever else the machine does can only slow one down. */
static inline void run_again(Run *quickest, const char *const words[]) {
    Run run = run_program(words);
    bool quicker = !quickest->output.data || run.seconds < quickest->seconds;
    free(quicker ? quickest->output.data : run.output.data);
    if (quicker) *quickest = run;
}

/* A number in a run's JSON: the key's own, or the one at `index` in its list. */
static inline double run_number(const Run *run, const char *key, int index) {
    Field *root = json_to_fields(run->output, TEXT(LANG_EN, TEXT_LINE));
    const Field *field = root ? field_find(root, key) : NULL;
    if (field && field->kind == FIELD_LIST) field = field->first;
    for (; field && index > 0; index--) field = field->next;
    if (!field) give_up(key);
    double number = field->number;
    field_free(root);
    return number;
}

static inline void print_figure(const char *what, double figure, const char *unit) {
    printf("%-52s %9.3f %s\n", what, figure, unit);
}

static inline void print_at_least(const char *what, double figure, const char *unit, double target) {
    printf("%-52s %9.3f %-10s at least %g: %s\n", what, figure, unit, target,
           figure >= target ? "met" : "MISSED");
}

static inline void print_under(const char *what, double figure, const char *unit, double target) {
    printf("%-52s %9.3f %-10s under %g: %s\n", what, figure, unit, target,
           figure < target ? "met" : "MISSED");
}
