/* How fast `recreo simulate` plays: beside a bare loop, and on one thread beside two. */
#include "measure.h"

#include "engine/match.h"
#include "games/catalogue.h"
#include "games/turtludo/lanes.h"

#include <math.h>

#define GAMES "1000000"
/* In vectors a million games take so little that start-up, which no thread shares, would be measured. */
#define MANY_GAMES "10000000"

enum { ROUNDS = 9, BATCHES = 250 };

static void simulate(Run *run, const char *recreo, const char *game, const char *seats, const char *threads,
                     const char *count) {
    run_again(run, WORDS(recreo, "simulate", game, "--seats", seats, "--threads", threads, "--games", count,
                         "--seed", "1", "--json"));
}

static double million_games_a_second(const Run *run) {
    return run_number(run, "games", 0) / run->seconds / 1e6;
}

/* The command always takes the widest vectors, so the narrower ones are called here. Returns millions of
 * moves a second. */
static double speed_in_lanes(Vectors vectors) {
    static Batch batch = {.seed = 1, .count = MAX_BATCH};
    Setup setup;
    Rulebook *book = allocate(1, sizeof *book);
    setup_start(&setup, games_find("turtludo", TEXT(LANG_EN, TEXT_LINE)), batch.seed);
    setup.variant.players = MAX_PLAYERS;
    book_prepare(book, &setup.variant);
    State start = book_start(book);
    double moves = 0, began = seconds_now();
    for (batch.first = 0; batch.first < (uint64_t)BATCHES * MAX_BATCH; batch.first += MAX_BATCH)
        if (ludo_play_in_lanes(vectors, (const LudoRules *)book->rules, (const LudoState *)&start, &batch))
            for (int game = 0; game < batch.count; game++) moves += batch.finishes[game].moves;
    free(book);
    return moves / (seconds_now() - began) / 1e6;
}

int main(int argc, char **argv) {
    const char *recreo = recreo_path(argc, argv);
    Run bare = {0}, alone = {0}, paired = {0}, tesoros = {0}, bola = {0};
    double narrower[VECTORS_AVX512] = {0};
    for (int round = 0; round < ROUNDS; round++) {
        run_again(&bare, WORDS(BASELINE, GAMES));
        simulate(&alone, recreo, "turtludo", "cpu,cpu,cpu,cpu", "1", MANY_GAMES);
        simulate(&paired, recreo, "turtludo", "cpu,cpu,cpu,cpu", "2", MANY_GAMES);
        simulate(&tesoros, recreo, "tesoros", "cpu,cpu", "1", GAMES);
        simulate(&bola, recreo, "bola9", "cpu,cpu", "1", GAMES);
        for (Vectors vectors = VECTORS_PLAIN; vectors < vectors_widest(); vectors++)
            narrower[vectors] = fmax(narrower[vectors], speed_in_lanes(vectors));
    }
    /* The baseline's last figure is its moves. */
    double bare_speed = strtod(strrchr(bare.output.data, ' '), NULL) / bare.seconds / 1e6;
    double speed = million_games_a_second(&alone) * run_number(&alone, "mean_moves", 0);

    static const char *const names[] = {"no vectors", "plain vectors", "AVX2", "AVX-512"};
    static const double targets[] = {
        [VECTORS_NONE] = 1, [VECTORS_PLAIN] = 1, [VECTORS_AVX2] = 3, [VECTORS_AVX512] = 5};
    printf("simulate: with %s, the quickest of %d runs\n", names[vectors_widest()], ROUNDS);
    print_figure("Bare TurtLudo loop, four players", bare_speed, "M moves/s");
    print_figure("TurtLudo, four players, one thread", speed, "M moves/s");
    print_at_least("  against the bare loop", speed / bare_speed, "times", targets[vectors_widest()]);
    print_at_least("  two threads against one", alone.seconds / paired.seconds, "times", 1.8);
    for (Vectors vectors = VECTORS_PLAIN; vectors < vectors_widest(); vectors++)
        print_at_least(
            text_printf(TEXT(LANG_EN, TEXT_LINE), "  its loop with %s, against the bare one", names[vectors]),
            narrower[vectors] / bare_speed, "times", targets[vectors]);
    print_at_least("Acumula-Tesoros, cpu against cpu, one thread", million_games_a_second(&tesoros),
                   "M games/s", 1);
    print_at_least("Bola 9, cpu against cpu, one thread", million_games_a_second(&bola), "M games/s", 1);

    const Run *runs[] = {&bare, &alone, &paired, &tesoros, &bola};
    for (int i = 0; i < COUNT(runs); i++) free(runs[i]->output.data);
}
