/* How long `recreo solve` takes, start-up included, and the wait for odds and hints in play. */
#include "measure.h"

#include "analysis/opinion.h"
#include "engine/match.h"
#include "games/catalogue.h"

#include <math.h>

enum { ROUNDS = 3, USUAL_RACKS = 200, RACKS_A_RULE = 5, POSITIONS = 40 };

static Run quickest(const char *const words[]) {
    Run run = {0};
    for (int round = 0; round < ROUNDS; round++) run_again(&run, words);
    free(run.output.data);
    return (Run){run.seconds, run.mebibytes};
}

#define SPELT(...) text_printf(TEXT(LANG_EN, TEXT_WORD), __VA_ARGS__)

static double slowest_usual_rack(const char *recreo) {
    double slowest = 0;
    for (int seed = 0; seed < USUAL_RACKS; seed++)
        slowest =
            fmax(slowest, quickest(WORDS(recreo, "solve", "bola9", "--seed", SPELT("%d", seed))).seconds);
    return slowest;
}

static double slowest_rack(const char *recreo, const char *win) {
    double slowest = 0;
    for (int bounces = 1, seed = 0; bounces <= 9; bounces++)
        for (int pocket = 2; pocket <= 6; pocket += 2)
            for (int rack = 0; rack < RACKS_A_RULE; rack++) {
                Run run = quickest(WORDS(recreo, "solve", "bola9", "--seed", SPELT("%d", seed++), "--rule",
                                         win, "--rule", SPELT("bounces=%d", bounces), "--rule",
                                         SPELT("pocket=%d", pocket), "--rule", "max_moves=2000"));
                slowest = fmax(slowest, run.seconds);
            }
    return slowest;
}

static double time_advice(const Match *match) {
    double quickest_seconds = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        Advisor advisor = {.book = &match->book};
        double began = seconds_now();
        opinion_odds(&advisor, moment_of(match));
        if (match_next_step(match).kind == STEP_CHOICE) opinion_advice(&advisor, moment_of(match));
        quickest_seconds = fmin(quickest_seconds, seconds_now() - began);
        advisor_free_tables(&advisor);
    }
    return quickest_seconds;
}

/* Over the first positions of a game between a person and seats of one level. */
static double slowest_advice(const Game *game, int players, Seat level) {
    Setup setup;
    setup_start(&setup, game, 1);
    setup.variant.players = players;
    for (int player = 1; player < players; player++) setup.seats[player] = level;
    Match *match = match_new();
    match_start(match, &setup);
    double slowest = 0;
    while (match->moves < POSITIONS && !match_is_over(match)) {
        slowest = fmax(slowest, time_advice(match));
        match_apply(match, match_seeded_action(match));
    }
    match_free(match);
    return slowest;
}

int main(int argc, char **argv) {
    const char *recreo = recreo_path(argc, argv);
    printf("solve: the quickest of %d runs\n", ROUNDS);
    Run four = quickest(WORDS(recreo, "solve", "turtludo", "--players", "4"));
    print_under("TurtLudo, four players", four.seconds, "s", 5);
    const char *first_release = getenv("RECREO_FIRST_RELEASE");
    if (!first_release) give_up("RECREO_FIRST_RELEASE, which scripts/bench sets");
    Run before = quickest(WORDS(first_release, "solve", "turtludo", "--players", "4"));
    print_at_least("  against commit c5a915a", before.seconds / four.seconds, "times", 2.5);
    print_figure("  peak memory", four.mebibytes, "MiB");
    print_figure("  against that commit's", four.mebibytes / before.mebibytes, "times");
    print_under("TurtLudo, three players",
                quickest(WORDS(recreo, "solve", "turtludo", "--players", "3")).seconds, "s", 0.1);
    print_under(SPELT("Bola 9, usual rules, slowest of %d racks", USUAL_RACKS),
                1000 * slowest_usual_rack(recreo), "ms", 20);
    print_under("Bola 9, 2000 shots, slowest over the other rules",
                1000 * fmax(slowest_rack(recreo, "win=most"), slowest_rack(recreo, "win=ninth")), "ms", 100);
    for (const Game *const *game = games; *game; game++)
        for (int players = (*game)->min_players; players <= (*game)->max_players; players++)
            print_under(SPELT("Odds and a hint, %s, %d players", (*game)->title, players),
                        1000 * fmax(slowest_advice(*game, players, SEAT_CPU),
                                    slowest_advice(*game, players, SEAT_BEST)),
                        "ms", 100);
}
