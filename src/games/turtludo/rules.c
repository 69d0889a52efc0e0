/* TurtLudo's rules, and its `cpu` seat. Whatever a play-out calls is ALWAYS_INLINE, so that its loop makes no
 * call. */
#include "games/turtludo/lanes.h"

ASSERT_FITS_ENGINE(LudoRules, LudoState);

static void prepare(const Variant *variant, void *prepared) {
    LudoRules *rules = prepared;
    *rules = (LudoRules){.players = variant->players,
                         .goal = LUDO_ARROW_HEAD + variant->value[LUDO_GOAL],
                         .bounces = variant->value[LUDO_OVERSHOOT] == 0,
                         .six_repeats = variant->value[LUDO_SIX] == 0,
                         .captures = variant->value[LUDO_CAPTURE] == 0,
                         .two_dice = variant->value[LUDO_ROLL] != 0,
                         .track_length = LUDO_STEPS};
    for (int step = 0; step < LUDO_STEPS; step++) rules->track[step] = ludo_place(0, step);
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

static void start(const void *rules, void *position) {
    LudoState *state = position;
    *state = (LudoState){0};
    for (int player = 0; player < MAX_PLAYERS; player++) ludo_put(rules, state, player, 0);
}

static ALWAYS_INLINE Step next_step_one_die(const void *rules, const void *position) {
    const LudoState *state = position;
    (void)rules;
    return (Step){state->won ? STEP_OVER : STEP_DIE, state->turn, DIE_FACES, true};
}

static ALWAYS_INLINE Step next_step_two_dice(const void *rules, const void *position) {
    const LudoState *state = position;
    return state->won ? next_step_one_die(rules, state) : two_dice_step(state->dice, state->turn, 0);
}

static Step next_step(const void *prepared, const void *state) {
    const LudoRules *rules = prepared;
    return rules->two_dice ? next_step_two_dice(rules, state) : next_step_one_die(rules, state);
}

/* Returns the step on which the move ends. */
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

static ALWAYS_INLINE bool is_landed_on(const LudoRules *rules, const LudoState *state, int other, int to) {
    return RARELY(state->cell[other] == rules->cell[state->turn][to]) && other != state->turn;
}

static ALWAYS_INLINE void capture(const LudoRules *rules, LudoState *state, int player, int to,
                                  Events *events) {
#pragma GCC unroll 4
    for (int other = 0; other < MAX_PLAYERS; other++) {
        if (!is_landed_on(rules, state, other, to)) continue;
        events_add(events, (Event){LUDO_CAPTURED, other, state->step[other], 0, player});
        ludo_put(rules, state, other, 0);
    }
}

static ALWAYS_INLINE void move(const LudoRules *rules, LudoState *state, int face, Events *events) {
    int player = state->turn;
    int to = travel(rules, player, state->step[player], face, events);
    capture(rules, state, player, to, events);
    ludo_put(rules, state, player, to);
    if (RARELY(to == rules->goal)) {
        state->won = true;
        events_add(events, (Event){LUDO_WON, player, to, to, face});
        return;
    }
    state->turn = rules->turn_after[player][face - 1];
    if (state->turn == player) events_add(events, (Event){LUDO_ROLLS_AGAIN, player, to, to, face});
}

static ALWAYS_INLINE void apply_one_die(const void *rules, void *position, int action, Events *events) {
    LudoState *state = position;
    int step = state->step[state->turn];
    events_add(events, (Event){LUDO_ROLLED, state->turn, step, step, action + 1});
    move(rules, state, action + 1, events);
}

static ALWAYS_INLINE void apply_two_dice(const void *rules, void *position, int action, Events *events) {
    LudoState *state = position;
    int step = state->step[state->turn];
    Event rolled = {LUDO_ROLLED_LOW, state->turn, step, step};
    int face = two_dice_apply(&state->dice, action, rolled, events);
    if (face) move(rules, state, face, events);
}

static void apply(const void *rules, void *state, int action, Events *events) {
    if (((const LudoRules *)rules)->two_dice)
        apply_two_dice(rules, state, action, events);
    else
        apply_one_die(rules, state, action, events);
}

static int winner(const void *rules, const void *position) {
    const LudoState *state = position;
    (void)rules;
    return state->won ? state->turn : NOBODY;
}

static int progress(const void *state, int player) {
    return ((const LudoState *)state)->step[player];
}

static ALWAYS_INLINE LudoPreview preview_of(const LudoRules *rules, const LudoState *state, int face) {
    int player = state->turn, from = state->step[player];
    int to = travel(rules, player, from, face, NULL);
    LudoPreview preview = {
        .to = to, .captured = NOBODY, .wins = to == rules->goal, .overshoots = to != from + face};
    for (int other = 0; other < MAX_PLAYERS; other++)
        if (is_landed_on(rules, state, other, to)) preview.captured = other;
    preview.repeats = !preview.wins && rules->turn_after[player][face - 1] == player;
    return preview;
}

LudoPreview ludo_preview(const LudoRules *rules, const LudoState *state, int face) {
    return preview_of(rules, state, face);
}

/* It takes a die that wins, or else the only one that captures, or else the higher. */
static ALWAYS_INLINE int cpu(const void *rules, const void *position, uint64_t random_bits) {
    const LudoState *state = position;
    LudoPreview low = preview_of(rules, state, state->dice.face[TAKE_LOW]);
    LudoPreview high = preview_of(rules, state, state->dice.face[TAKE_HIGH]);
    (void)random_bits;
    if (low.wins || high.wins) return low.wins ? TAKE_LOW : TAKE_HIGH;
    return low.captured != NOBODY && high.captured == NOBODY ? TAKE_LOW : TAKE_HIGH;
}

static int face_taken(const void *state, int action) {
    return ((const LudoState *)state)->dice.face[action];
}

DEFINE_PLAYOUT(play_out_one_die, LudoState, next_step_one_die, apply_one_die, NULL)
DEFINE_PLAYOUT(play_out_two_dice, LudoState, next_step_two_dice, apply_two_dice, cpu)

static Step play_out(const void *prepared, void *state, Playout *playout) {
    const LudoRules *rules = prepared;
    return rules->two_dice ? play_out_two_dice(rules, state, playout)
                           : play_out_one_die(rules, state, playout);
}

static bool play_many(const void *rules, const void *state, Batch *batch) {
    return ludo_play_in_lanes(vectors_widest(), rules, state, batch);
}

const Mechanics ludo_mechanics = {
    .prepare = prepare,
    .start = start,
    .next_step = next_step,
    .apply = apply,
    .winner = winner,
    .cpu = cpu,
    .playout = play_out,
    .state_size = sizeof(LudoState),
    .face_taken = face_taken,
    .play_many = play_many,
    .progress = progress,
};
