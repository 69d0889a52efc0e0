/* How long `recreo check` takes over a folder, and how time and memory grow with more logs and longer ones.
 */
#include "games/catalogue.h"
#include "judge/log/writer.h"
#include "measure.h"

#include <fcntl.h>

enum { LOGS = 10000, GROWTH = 10, LONG_LOG_ROWS = 50000, RUNS = 3 };

typedef struct {
    double seconds, megabytes;
} Cost;

static void fail(const char *what) {
    perror(what);
    exit(2);
}

/* The best of a few runs. */
static Cost measure_up_to(const char *recreo, const Game *game, const char *folder, int worst_status) {
    Cost best = {0};
    for (int run = 0; run < RUNS; run++) {
        double start = seconds_now();
        pid_t child = fork();
        if (child == 0) {
            dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
            execl(recreo, recreo, "check", game->id, folder, (char *)NULL);
            _exit(2);
        }
        int status = 0;
        struct rusage usage;
        if (wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) > worst_status)
            fail(recreo);
        Cost cost = {seconds_now() - start, (double)usage.ru_maxrss / 1024};
        if (run == 0 || cost.seconds < best.seconds) best = cost;
    }
    return best;
}

/* A status past 1 would mean that some log was not even read. */
static Cost measure(const char *recreo, const Game *game, const char *folder) {
    return measure_up_to(recreo, game, folder, 1);
}

static const char *name_log(Text *path, const char *folder, int number) {
    return text_printf(path, "%s/%06d.csv", folder, number);
}

#define LOG_PATH(folder, number) name_log(TEXT(LANG_EN, TEXT_LINE), (folder), (number))

static FILE *create_log(const char *folder, int number) {
    FILE *file = fopen(LOG_PATH(folder, number), "w");
    if (!file) fail(folder);
    return file;
}

/* Whole games with random choices. Every fourth has a rule misread, so that the referee must find which. */
static void write_game(const char *folder, const Game *game, int number) {
    static Match match;
    Setup setup;
    setup_start(&setup, game, (uint64_t)number);
    setup.variant.players += number % (game->max_players - game->min_players + 1);
    int misread = number / 4 % game->option_count;
    if (number % 4 == 0 && game->options[misread].names) setup.variant.value[misread] = 1;
    match_start(&match, &setup);
    while (!match_is_over(&match)) match_apply(&match, match_seeded_action(&match));

    char *csv = log_write_csv(&match);
    FILE *file = create_log(folder, number);
    if (fputs(csv, file) == EOF || fclose(file) != 0) fail(folder);
    free(csv);
}

/* Red rolls a 6 for ever, and keeps bouncing off the goal. */
static void write_long_log(const char *folder, int rows) {
    FILE *file = create_log(folder, 0);
    for (int row = 1; row <= rows; row++)
        fprintf(file, "@recreo 1 6 %d\n", row <= 10 ? 6 * row : 60 - 2 * (row % 2));
    if (fclose(file) != 0) fail(folder);
}

static void remove_logs(const char *folder, int count) {
    for (int number = 0; number < count; number++) unlink(LOG_PATH(folder, number));
}

static void print_growth(const char *what, Cost small, Cost large) {
    printf("  %d times %s: %.1f times the time, %.1f times the memory (target: about %d at most)\n", GROWTH,
           what, large.seconds / small.seconds, large.megabytes / small.megabytes, GROWTH);
}

static void bench_folder(const char *recreo, const Game *game, const char *folder) {
    for (int number = 0; number < LOGS; number++) write_game(folder, game, number);
    Cost cost = measure(recreo, game, folder);
    printf("check %s: %d logs in %.2f s and %.1f MiB (target: under 1 s)\n", game->id, LOGS, cost.seconds,
           cost.megabytes);
    /* Links are read as any file is, and do not fill the disk. */
    for (int number = LOGS; number < GROWTH * LOGS; number++)
        if (link(LOG_PATH(folder, number % LOGS), LOG_PATH(folder, number)) != 0) fail(folder);
    print_growth("the logs", cost, measure(recreo, game, folder));
    remove_logs(folder, GROWTH * LOGS);
}

static void bench_long_log(const char *recreo, const char *folder) {
    const Game *game = games_find("turtludo", TEXT(LANG_EN, TEXT_LINE));
    write_long_log(folder, LONG_LOG_ROWS);
    Cost cost = measure(recreo, game, folder);
    printf("check %s: one log of %d moves in %.3f s and %.1f MiB\n", game->id, LONG_LOG_ROWS, cost.seconds,
           cost.megabytes);
    write_long_log(folder, GROWTH * LONG_LOG_ROWS);
    print_growth("the moves", cost, measure(recreo, game, folder));
    remove_logs(folder, 1);
}

/* As many rows as a file can hold, each as short as it can be. */
static void bench_shortest_rows(const char *recreo, const char *folder, const char *row) {
    FILE *file = create_log(folder, 0);
    fputs("player,die,position\n", file);
    for (size_t size = TEXT_WORD; size < MAX_FILE_BYTES; size += strlen(row) + 1) fprintf(file, "%s\n", row);
    if (fclose(file) != 0) fail(folder);
    Cost cost = measure_up_to(recreo, games[0], folder, 2);
    printf("check: 8 MiB of rows '%s' in %.2f s and %.1f times that memory (target: under 10)\n", row,
           cost.seconds, cost.megabytes / (MAX_FILE_BYTES >> 20));
    remove_logs(folder, 1);
}

int main(int argc, char **argv) {
    char folder[] = "/tmp/recreo-bench-XXXXXX";
    const char *recreo = recreo_path(argc, argv);
    if (!mkdtemp(folder)) fail(folder);
    for (const Game *const *game = games; *game; game++) bench_folder(recreo, *game, folder);
    bench_long_log(recreo, folder);
    bench_shortest_rows(recreo, folder, "1");
    bench_shortest_rows(recreo, folder, "1,1,1");
    rmdir(folder);
    return 0;
}
