#include "games/turtludo/turtludo.h"

ASSERT_FITS_ENGINE(LudoRules, LudoState);

static void prepare(const Variant *variant, void *prepared) {
    LudoRules *rules = prepared;
    *rules = (LudoRules){.players = variant->players,
                         .goal = LUDO_ARROW_HEAD + variant->value[LUDO_GOAL],
                         .bounces = variant->value[LUDO_OVERSHOOT] == 0,
                         .six_repeats = variant->value[LUDO_SIX] == 0,
                         .captures = variant->value[LUDO_CAPTURE] == 0};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (int face = 1; face <= DIE_FACES; face++) {
            bool repeats = face == DIE_FACES && rules->six_repeats;
            rules->turn_after[player][face - 1] = (uint8_t)(repeats ? player : (player + 1) % rules->players);
        }
        for (int step = 0; step < LUDO_STEPS; step++) {
            bool shared = rules->captures && step >= 1 && step <= LUDO_RING;
            rules->cell[player][step] =
                (uint8_t)(shared ? ludo_ring_cell(player, step) : player * LUDO_STEPS + step);
        }
    }
}

static ALWAYS_INLINE void place(const LudoRules *rules, LudoState *state, int player, int step) {
    state->step[player] = (uint8_t)step;
    state->cell[player] = rules->cell[player][step];
}

static void start(const void *rules, void *position) {
    LudoState *state = position;
    *state = (LudoState){0};
    for (int player = 0; player < MAX_PLAYERS; player++) place(rules, state, player, 0);
}

static ALWAYS_INLINE Step next_step(const void *rules, const void *position) {
    const LudoState *state = position;
    (void)rules;
    return (Step){state->won ? STEP_OVER : STEP_DIE, state->turn, DIE_FACES, true};
}

static ALWAYS_INLINE int travel(const LudoRules *rules, int player, int from, int face, Events *events) {
    int to = from + face;
    if (to <= rules->goal) {
        events_add(events, (Event){LUDO_ADVANCED, player, from, to, face});
        return to;
    }
    if (!rules->bounces) {
        events_add(events, (Event){LUDO_STAYED, player, from, from, face});
        return from;
    }
    to = 2 * rules->goal - to;
    events_add(events, (Event){LUDO_ADVANCED, player, from, rules->goal, face});
    events_add(events, (Event){LUDO_BOUNCED, player, rules->goal, to, face});
    return to;
}

static ALWAYS_INLINE void capture(const LudoRules *rules, LudoState *state, int player, int to,
                                  Events *events) {
    uint8_t cell = rules->cell[player][to];
#pragma GCC unroll 4
    for (int other = 0; other < MAX_PLAYERS; other++) {
        if (!RARELY(state->cell[other] == cell) || other == player) continue;
        events_add(events, (Event){LUDO_CAPTURED, other, state->step[other], 0, player});
        place(rules, state, other, 0);
    }
}

static ALWAYS_INLINE void apply(const void *prepared, void *position, int action, Events *events) {
    const LudoRules *rules = prepared;
    LudoState *state = position;
    int player = state->turn, from = state->step[player], face = action + 1;

    events_add(events, (Event){LUDO_ROLLED, player, from, from, face});
    int to = travel(rules, player, from, face, events);
    capture(rules, state, player, to, events);
    place(rules, state, player, to);
    if (RARELY(to == rules->goal)) {
        state->won = true;
        events_add(events, (Event){LUDO_WON, player, to, to, face});
        return;
    }
    state->turn = rules->turn_after[player][action];
    if (state->turn == player) events_add(events, (Event){LUDO_ROLLS_AGAIN, player, to, to, face});
}

static int winner(const void *rules, const void *position) {
    const LudoState *state = position;
    (void)rules;
    return state->won ? state->turn : NOBODY;
}

static Step play_out(const void *rules, void *position, Playout *playout) {
    /* On a local copy the compiler keeps the turn in a register. */
    LudoState state = *(LudoState *)position;
    Step step = playout_run(rules, &state, playout, next_step, apply, NULL);
    *(LudoState *)position = state;
    return step;
}

const Mechanics ludo_mechanics = {prepare, start, next_step, apply,
                                  winner,  NULL,  play_out,  sizeof(LudoState)};
