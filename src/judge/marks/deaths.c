#include "judge/marks/deaths.h"

enum { FEWEST_IF_ALWAYS = 3, FEWEST_IF_OFTEN = 6, FEWEST_IF_SELDOM = 14, NO_SITUATION = -1 };

static int count_deaths(const Evidence *evidence, unsigned situation, unsigned explained, int *game) {
    int count = 0;
    for (const Death *death = evidence->deaths; death < evidence->deaths + evidence->death_count; death++) {
        if (!(death->situations & situation) || (death->situations & explained)) continue;
        if (count++ == 0) *game = death->game;
    }
    return count;
}

/* A program that dies at any time, as when it is cut short, dies in common situations by chance. So one that
 * is not always fatal must be far more so than a move is, and be in many deaths or in nearly all. */
static bool is_to_blame(const Evidence *evidence, int died, int survived, int unexplained) {
    if (survived == 0) return died >= FEWEST_IF_ALWAYS;
    double rate = (double)died / (died + survived), usual_rate = (double)unexplained / (evidence->moves + 1);
    bool is_often = died >= FEWEST_IF_OFTEN && rate >= 0.1;
    bool is_in_nearly_all = died >= FEWEST_IF_SELDOM && 10 * died >= 9 * unexplained;
    return rate >= 5 * usual_rate && (is_often || is_in_nearly_all);
}

FatalSituations deaths_explain(const Rubric *rubric, const Evidence *evidence) {
    FatalSituations fatal = {0};
    for (;;) {
        fatal.unexplained = count_deaths(evidence, ~0U, fatal.situations, &(int){0});
        int worst = NO_SITUATION;
        double highest = 0;
        for (int i = 0; i < rubric->situation_count; i++) {
            int died = count_deaths(evidence, BIT(i), fatal.situations, &fatal.game[i]);
            int survived = evidence->situations[i].survived;
            double rate = died / (died + survived + 1.0);
            if (rate <= highest || !is_to_blame(evidence, died, survived, fatal.unexplained)) continue;
            highest = rate;
            worst = i;
        }
        if (worst == NO_SITUATION) return fatal;
        fatal.situations |= BIT(worst);
    }
}
