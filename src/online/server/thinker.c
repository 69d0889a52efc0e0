#include "online/server/thinker.h"

/* So many of the rival's choices are foreseen. With four ways each, that is 1 + 4 + 16 + 64 + 256 replies. */
enum { FORESIGHT = 4, MAX_REPLIES = 341 };

struct Plan {
    int count;
    uint64_t positions[MAX_REPLIES]; /* as digest_position gives them */
    uint8_t actions[MAX_REPLIES];
};

/* A position may come twice in a game, with other random bits, so the history's length is part of it. */
static uint64_t digest_position(const Rulebook *book, const State *state, int length) {
    uint64_t digest = (uint64_t)length;
    for (size_t i = 0; i < book_state_size(book); i++)
        digest = chance_mix(digest + CHANCE_STRIDE + state->bytes[i]);
    return digest;
}

int plan_find(const Plan *plan, const Match *match) {
    uint64_t position = digest_position(&match->book, &match->state, match->length);
    for (int i = 0; plan && i < plan->count; i++)
        if (plan->positions[i] == position) return plan->actions[i];
    return NO_ACTION;
}

void thinker_ask(Thinker *thinker, const Match *match) {
    assert(match_next_step(match).kind == STEP_CHOICE);
    match_copy(&thinker->match, match);
}

static uint64_t digest_layout(const Match *match) {
    uint64_t digest = 0;
    for (int i = 0; i < match->length && match->history[i].kind == STEP_LAYOUT; i++)
        digest = chance_mix(digest + CHANCE_STRIDE + (uint64_t)match->history[i].action);
    return digest;
}

/* Each game has its own place, so that one game's racks do not drive out what all of another's tables use. */
static Study *find_study(Thinker *thinker) {
    const Match *match = &thinker->match;
    Study *study = thinker->studies;
    while (study < thinker->studies + MAX_STUDIES - 1 && study->book.variant.game &&
           study->book.variant.game != match_game(match))
        study++;
    uint64_t layout = digest_layout(match);
    if (variant_equal(&study->book.variant, &match->setup.variant) && study->layout == layout) return study;
    advisor_free_tables(&study->advisor);
    study->book = match->book;
    study->advisor = (Advisor){.book = &study->book};
    study->layout = layout;
    return study;
}

/* Plans the choice at `state`. Only a solver's choices can be foreseen: they need no random bits, and take
 * next to no time. */
static void plan_from(Plan *plan, Advisor *advisor, State state, int length, uint64_t random_bits,
                      int foresight) {
    const Rulebook *book = advisor->book;
    int player = book_next_step(book, &state).player;
    int action = advisor_choose(advisor, &state, SEAT_BEST, random_bits);
    assert(plan->count < MAX_REPLIES);
    plan->positions[plan->count] = digest_position(book, &state, length);
    plan->actions[plan->count++] = (uint8_t)action;
    book_apply(book, &state, action, NULL);
    Step rivals = book_next_step(book, &state);
    if (foresight == 0 || !advisor->solver_tables || rivals.kind != STEP_CHOICE) return;
    for (int choice = 0; choice < rivals.outcomes; choice++) {
        State next = state;
        book_apply(book, &next, choice, NULL);
        Step own = book_next_step(book, &next);
        if (own.kind == STEP_CHOICE && own.player == player)
            plan_from(plan, advisor, next, length + 2, 0, foresight - 1);
    }
}

void thinker_think(Thinker *thinker) {
    const Match *match = &thinker->match;
    thinker->plan = allocate(1, sizeof *thinker->plan);
    plan_from(thinker->plan, &find_study(thinker)->advisor, match->state, match->length,
              match_random_bits(match), FORESIGHT);
}

void thinker_end(Thinker *thinker) {
    for (int i = 0; i < MAX_STUDIES; i++) advisor_free_tables(&thinker->studies[i].advisor);
    match_release(&thinker->match);
    free(thinker->plan);
}
