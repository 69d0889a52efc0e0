/* How much better `best` plays Acumula-Tesoros than `cpu`. Both seatings meet the same dice. */
#include "measure.h"

#define GAMES_A_SEAT "500000"

/* Wins less losses, as a share of the games. */
static double lead_of_best(const char *recreo, const char *seats, int best) {
    Run run = run_program(WORDS(recreo, "simulate", "tesoros", "--seats", seats, "--games", GAMES_A_SEAT,
                                "--seed", "1", "--json"));
    double lead = run_number(&run, "wins", best) - run_number(&run, "wins", 1 - best);
    lead /= run_number(&run, "games", 0);
    free(run.output.data);
    return lead;
}

int main(int argc, char **argv) {
    const char *recreo = recreo_path(argc, argv);
    double lead = (lead_of_best(recreo, "best,cpu", 0) + lead_of_best(recreo, "cpu,best", 1)) / 2;
    printf("strength: " GAMES_A_SEAT " games in each seat\n");
    print_at_least("Acumula-Tesoros, best's wins less losses to cpu", 100 * lead, "%", 0.8);
}
