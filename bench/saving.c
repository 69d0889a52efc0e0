/* What keeping a game costs: for a long game between computers, and for a person's move in the longest there
 * can be. */
#include "measure.h"

#include "games/catalogue.h"
#include "os/scratch.h"
#include "store/autosave.h"

#include <math.h>

enum { ROUNDS = 3, LAST_MOVES = 50 };

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static void measure_computers(const char *recreo, const char *path) {
    /* Here each ends up retreating for ever. */
    const char *words[] = {recreo,
                           "play",
                           "tesoros",
                           "--seats=cpu,cpu",
                           "--seed=7331",
                           "--rule=overshoot=bounce",
                           "--rule=length=100",
                           "--rule=setback=6",
                           "--rule=items=0",
                           "--rule=max_moves=10000",
                           "--force",
                           "--save",
                           path,
                           NULL};
    Run saved = {0}, unsaved = {0};
    for (int round = 0; round < ROUNDS; round++) run_again(&saved, words);
    words[COUNT(words) - 4] = NULL;
    for (int round = 0; round < ROUNDS; round++) run_again(&unsaved, words);
    Field *save = json_read_file(path, TEXT(LANG_EN, TEXT_LINE));
    print_figure("A game between computers", field_find(save, "actions")->count, "actions");
    print_figure("  with --save", saved.seconds, "s");
    print_under("  against none", saved.seconds / unsaved.seconds, "times", 2);
    field_free(save);
    free(saved.output.data);
    free(unsaved.output.data);
}

/* No rules reach MAX_HISTORY, so this is a game that long with one action repeated. Writing it does not check
 * it. */
static void measure_person(const char *path) {
    Text *error = TEXT(LANG_EN, TEXT_LINE);
    Setup setup;
    Autosave autosave;
    Match *match = match_new();
    setup_start(&setup, games_find("bola9", error), 1);
    match_start(match, &setup);
    match_apply(match, 0);
    match->history = reallocate(match->history, MAX_HISTORY, sizeof(HistoryEntry));
    for (int i = match->length; i < MAX_HISTORY; i++) match->history[i] = match->history[i - 1];
    match->length = MAX_HISTORY - LAST_MOVES - 1;
    if (!autosave_start_in(&autosave, path, true, error) || !autosave_write(&autosave, match, error))
        give_up(error->chars);
    double slowest = 0;
    while (++match->length < MAX_HISTORY) {
        double began = cpu_seconds();
        if (!autosave_write(&autosave, match, error)) give_up(error->chars);
        slowest = fmax(slowest, cpu_seconds() - began);
    }
    print_under("A person's move at 40,000 actions, slowest of 50", 1000 * slowest, "ms of CPU", 10);
    autosave_end(&autosave);
    match_free(match);
}

int main(int argc, char **argv) {
    char *folder = scratch_make(TEXT(LANG_EN, TEXT_LINE)), *path = path_join(folder, "game.json");
    measure_computers(recreo_path(argc, argv), path);
    measure_person(path);
    scratch_remove(folder);
    free(path);
    free(folder);
    return 0;
}
