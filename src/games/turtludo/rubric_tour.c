/* Dice that bring about a capture on every step of every colour's way. A program with one wrong cell in its
 * tables goes wrong only in a capture there, and chance would take hundreds of games to get to them all. */
#include "games/turtludo/rubric_parts.h"

/* The steps on which each colour has captured, or been captured. */
typedef struct {
    bool has_met[MAX_PLAYERS][LUDO_MOST_STEPS];
} Meetings;

_Static_assert(sizeof(Meetings) <= sizeof(Pool), "the pool is too small");

/* A step for a piece to go to. */
typedef struct {
    int step, merit;
} Errand;

/* The rival's first step, from where it stands, on this cell; or NO_STEP. */
static int step_on_cell(const LudoRules *rules, const LudoState *state, int rival, int cell) {
    for (int step = max_int(state->step[rival], 1); step < rules->goal; step++)
        if (rules->cell[rival][step] == cell) return step;
    return NO_STEP;
}

/* The player captures a rival that is there, or waits to be captured by one that is behind. It cannot wait
 * where only sixes would take it. Its merit is 0 if there is nowhere new to meet. */
static Errand find_errand(const LudoRules *rules, const LudoState *state, const Meetings *meetings,
                          int player) {
    enum { NEW_STEP = 2 * LUDO_MOST_STEPS, AT_ONCE = LUDO_MOST_STEPS };
    Errand best = {0};
    int from = state->step[player];
    for (int step = from + 1; step < rules->goal; step++) {
        bool can_wait = !rules->six_repeats || (step - from) % DIE_FACES != 0;
        for (int rival = 0; rival < rules->players; rival++) {
            int theirs =
                rival == player ? NO_STEP : step_on_cell(rules, state, rival, rules->cell[player][step]);
            if (theirs == NO_STEP) continue;
            bool is_there = theirs == state->step[rival];
            int new_steps = !meetings->has_met[player][step] + !meetings->has_met[rival][theirs];
            int merit =
                NEW_STEP * new_steps + AT_ONCE * is_there - (step - from) - (theirs - state->step[rival]);
            if (new_steps > 0 && (is_there || can_wait) && merit > best.merit) best = (Errand){step, merit};
        }
    }
    return best;
}

static bool anyone_has_errand(const LudoRules *rules, const LudoState *state, const Meetings *meetings) {
    for (int player = 0; player < rules->players; player++)
        if (find_errand(rules, state, meetings, player).merit > 0) return true;
    return false;
}

/* A piece with no errand dawdles while the others have one, and otherwise ends the game. */
static int choose_face(const LudoRules *rules, const LudoState *state, const Meetings *meetings) {
    int from = state->step[state->turn];
    Errand errand = find_errand(rules, state, meetings, state->turn);
    if (errand.merit > 0) return min_int(errand.step - from, DIE_FACES);
    if (anyone_has_errand(rules, state, meetings)) return from + 1 == rules->goal ? 2 : 1;
    return clamp_int(rules->goal - from, 1, DIE_FACES);
}

int ludo_tour_step(const void *rules, const void *position, void *visited) {
    const LudoState *state = position;
    Meetings *meetings = visited;
    int face = choose_face(rules, state, meetings);
    LudoPreview preview = ludo_preview(rules, state, face);
    if (preview.captured != NOBODY) {
        meetings->has_met[state->turn][preview.to] = true;
        meetings->has_met[preview.captured][state->step[preview.captured]] = true;
    }
    return face - 1;
}

bool ludo_tour_is_over(const void *rules, const void *visited) {
    LudoState start;
    ludo_mechanics.start(rules, &start);
    return !anyone_has_errand(rules, &start, visited);
}
