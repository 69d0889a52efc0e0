/* Acumula-Tesoros' rules. Whatever a play-out calls is ALWAYS_INLINE, so that its loop makes no call. */
#include "games/tesoros/tesoros.h"

ASSERT_FITS_ENGINE(TesorosRules, TesorosState);

static void prepare(const Variant *variant, void *prepared) {
    const int *value = variant->value;
    *(TesorosRules *)prepared = (TesorosRules){.length = value[TESOROS_LENGTH],
                                               .items = value[TESOROS_ITEMS],
                                               .setback = value[TESOROS_SETBACK],
                                               .max_moves = value[TESOROS_MAX_MOVES],
                                               .pickup = (Pickup)value[TESOROS_PICKUP],
                                               .bounces = value[TESOROS_OVERSHOOT] != 0,
                                               .retreats_from_origin = value[TESOROS_RETREAT_FROM] != 0,
                                               .floors_halves = value[TESOROS_HALVES] != 0,
                                               .two_dice = value[TESOROS_ROLL] != 0};
}

static void start(const void *prepared, void *position) {
    const TesorosRules *rules = prepared;
    *(TesorosState *)position = (TesorosState){.phase = rules->items > 0 ? STEP_LAYOUT : STEP_DIE,
                                               .cell = {1, 1},
                                               .visitors = {[1] = (1U << TESOROS_PLAYERS) - 1}};
}

static ALWAYS_INLINE Step next_step_one_die(const void *prepared, const void *position) {
    const TesorosRules *rules = prepared;
    const TesorosState *state = position;
    switch (state->phase) {
    case STEP_LAYOUT: return (Step){STEP_LAYOUT, state->turn, rules->length - 1, false};
    case STEP_DIE: return (Step){STEP_DIE, state->turn, DIE_FACES, true};
    case STEP_SPIN: return (Step){STEP_SPIN, state->turn, ITEM_KINDS, false};
    case STEP_CHOICE: return (Step){STEP_CHOICE, state->turn, TESOROS_ANSWERS, false};
    default: return (Step){STEP_OVER, state->turn, 0, false};
    }
}

static ALWAYS_INLINE Step next_step_two_dice(const void *rules, const void *position) {
    const TesorosState *state = position;
    if (state->phase == STEP_DIE) return two_dice_step(state->dice, state->turn, TESOROS_ANSWERS);
    return next_step_one_die(rules, state);
}

static Step next_step(const void *prepared, const void *state) {
    const TesorosRules *rules = prepared;
    return rules->two_dice ? next_step_two_dice(rules, state) : next_step_one_die(rules, state);
}

/* The weapons are placed first, then the provisions, and then the treasures. On a taken cell it adds 0
 * instead of branching, since the processor cannot predict that. */
static ALWAYS_INLINE void place_item(const TesorosRules *rules, TesorosState *state, int cell) {
    int kind = ITEM_WEAPON + (state->placed >= rules->items) + (state->placed >= 2 * rules->items);
    bool vacant = state->item[cell] == ITEM_NONE;
    state->item[cell] = (uint8_t)(state->item[cell] + vacant * kind);
    state->placed += vacant;
    if (state->placed == ITEM_KINDS * rules->items) state->phase = STEP_DIE;
}

static ALWAYS_INLINE void end_move(const TesorosRules *rules, TesorosState *state) {
    state->moves++;
    bool over = state->moves >= rules->max_moves || state->cell[state->turn] == rules->length;
    state->phase = over ? STEP_OVER : STEP_DIE;
    state->turn = 1 - state->turn;
}

static ALWAYS_INLINE int retreat_from(const TesorosRules *rules, const TesorosState *state, int target) {
    int from = rules->retreats_from_origin ? state->cell[state->turn] : target;
    return max_int(1, from - rules->setback);
}

int tesoros_retreat_cell(const TesorosRules *rules, const TesorosState *state) {
    return retreat_from(rules, state, state->heading);
}

static ALWAYS_INLINE void retreat(const TesorosRules *rules, TesorosState *state, Events *events) {
    int cell = tesoros_retreat_cell(rules, state);
    events_add(events, (Event){TESOROS_RETREATED, state->turn, state->heading, cell, 0});
    state->heading = cell;
    state->retreated = true;
    state->phase = STEP_SPIN;
}

static ALWAYS_INLINE void pay(TesorosState *state, Events *events) {
    events_add(events, (Event){TESOROS_PAID, state->turn, state->heading, state->heading, 0});
    state->bag[state->turn].count[ITEM_TREASURE]--;
    state->phase = STEP_SPIN;
}

enum { NO_TARGET };

/* Returns the cell that the roll reaches, or NO_TARGET if the move is lost. */
static ALWAYS_INLINE int travel(const TesorosRules *rules, int player, int from, int face, Events *events) {
    int target = from + face;
    if (target > rules->length && !rules->bounces) {
        events_add(events, (Event){TESOROS_LOST_MOVE, player, from, from, target});
        return NO_TARGET;
    }
    events_add(events, (Event){TESOROS_ADVANCED, player, from, min_int(target, rules->length), 0});
    if (target > rules->length) {
        target = 2 * rules->length - target;
        events_add(events, (Event){TESOROS_BOUNCED, player, rules->length, target, 0});
    }
    return target;
}

static ALWAYS_INLINE bool is_blocked(const TesorosState *state, int target) {
    return state->visitors[target] >> (1 - state->turn) & 1;
}

static ALWAYS_INLINE bool is_fresh(const TesorosRules *rules, const TesorosState *state, int cell) {
    return (state->visitors[cell] == 0) | (rules->pickup == PICKUP_ANY);
}

TesorosPreview tesoros_preview(const TesorosRules *rules, const TesorosState *state, int face) {
    int from = state->cell[state->turn];
    int target = travel(rules, state->turn, from, face, NULL);
    if (target == NO_TARGET) return (TesorosPreview){from, .lost = true};
    if (is_blocked(state, target))
        return (TesorosPreview){target, .retreat_to = retreat_from(rules, state, target)};
    Item item = is_fresh(rules, state, target) ? (Item)state->item[target] : ITEM_NONE;
    return (TesorosPreview){target, .item = item};
}

static ALWAYS_INLINE void advance(const TesorosRules *rules, TesorosState *state, int face, Events *events) {
    int player = state->turn;
    int target = travel(rules, player, state->cell[player], face, events);
    if (target == NO_TARGET) {
        end_move(rules, state);
        return;
    }
    state->heading = target;
    state->retreated = false;
    state->phase = STEP_SPIN;
    if (!is_blocked(state, target)) return;

    events_add(events, (Event){TESOROS_BLOCKED, player, target, target, 0});
    if (state->bag[player].count[ITEM_TREASURE] > 0)
        state->phase = STEP_CHOICE;
    else
        retreat(rules, state, events);
}

static ALWAYS_INLINE void roll(const TesorosRules *rules, TesorosState *state, int face, Events *events) {
    int cell = state->cell[state->turn];
    events_add(events, (Event){TESOROS_ROLLED, state->turn, cell, cell, face});
    advance(rules, state, face, events);
}

static ALWAYS_INLINE int why_not_picked(Item item, bool fresh, bool forward) {
    if (item == ITEM_NONE) return TESOROS_FOUND_NOTHING;
    if (!fresh) return TESOROS_NOT_FRESH;
    return forward ? TESOROS_WRONG_MOOD : TESOROS_NOT_FORWARD;
}

/* It uses | and &, and adds `picks` as a number, because a branch on a random mood cannot be predicted. No
 * mood takes ITEM_NONE, so an empty cell is never picked. */
static ALWAYS_INLINE void arrive(const TesorosRules *rules, TesorosState *state, Mood mood, Events *events) {
    int player = state->turn, cell = state->heading;
    Item item = (Item)state->item[cell];
    bool fresh = is_fresh(rules, state, cell);
    bool forward = !state->retreated | (rules->pickup != PICKUP_FORWARD);
    bool picks = fresh & forward & (mood == tesoros_mood_that_takes(item));
    int finding = picks ? TESOROS_PICKED : why_not_picked(item, fresh, forward);
    events_add(events, (Event){TESOROS_ARRIVED, player, cell, cell, mood});
    events_add(events, (Event){finding, player, cell, cell, (int)item});

    state->bag[player].count[item] += picks;
    state->item[cell] = (uint8_t)(item * !picks);
    state->visitors[cell] |= (uint8_t)(1U << player);
    state->cell[player] = (uint8_t)cell;
    state->mood[player] = (int8_t)mood;
    end_move(rules, state);
}

static ALWAYS_INLINE void apply_one_die(const void *rules, void *position, int action, Events *events) {
    TesorosState *state = position;
    switch (state->phase) {
    case STEP_LAYOUT: place_item(rules, state, action + 2); break; /* no item lies on cell 1 */
    case STEP_DIE: roll(rules, state, action + 1, events); break;
    case STEP_SPIN: arrive(rules, state, tesoros_mood_of(action), events); break;
    default:
        if (action == TESOROS_PAY)
            pay(state, events);
        else
            retreat(rules, state, events);
    }
}

static ALWAYS_INLINE void apply_two_dice(const void *rules, void *position, int action, Events *events) {
    TesorosState *state = position;
    if (state->phase != STEP_DIE) {
        apply_one_die(rules, state, action, events);
        return;
    }
    int cell = state->cell[state->turn];
    Event rolled = {TESOROS_ROLLED_LOW, state->turn, cell, cell};
    int face = two_dice_apply(&state->dice, action, rolled, events);
    if (face) advance(rules, state, face, events);
}

static void apply(const void *rules, void *state, int action, Events *events) {
    if (((const TesorosRules *)rules)->two_dice)
        apply_two_dice(rules, state, action, events);
    else
        apply_one_die(rules, state, action, events);
}

static int winner(const void *rules, const void *position) {
    const TesorosState *state = position;
    return leader_of(tesoros_wealth(rules, state->bag[0]) - tesoros_wealth(rules, state->bag[1]));
}

/* At worst a player pays every treasure away. At best they take every item that can still be taken. */
static bool is_decided(const void *prepared, const void *position) {
    const TesorosRules *rules = prepared;
    const TesorosState *state = position;
    double least[TESOROS_PLAYERS], most[TESOROS_PLAYERS];
    for (int player = 0; player < TESOROS_PLAYERS; player++) {
        Bag poorest = state->bag[player], richest = state->bag[player];
        poorest.count[ITEM_TREASURE] = 0;
        for (int cell = 1; cell <= rules->length; cell++)
            if (state->item[cell] != ITEM_NONE && is_fresh(rules, state, cell))
                richest.count[state->item[cell]]++;
        least[player] = tesoros_wealth(rules, poorest);
        most[player] = tesoros_wealth(rules, richest);
    }
    return leader_of(least[0] - most[1]) == leader_of(most[0] - least[1]);
}

static int face_taken(const void *state, int action) {
    return ((const TesorosState *)state)->dice.face[action];
}

DEFINE_PLAYOUT(play_out_one_die, TesorosState, next_step_one_die, apply_one_die, tesoros_cpu)
DEFINE_PLAYOUT(play_out_two_dice, TesorosState, next_step_two_dice, apply_two_dice, tesoros_cpu)

static Step play_out(const void *prepared, void *state, Playout *playout) {
    const TesorosRules *rules = prepared;
    return rules->two_dice ? play_out_two_dice(rules, state, playout)
                           : play_out_one_die(rules, state, playout);
}

const Mechanics tesoros_mechanics = {
    .prepare = prepare,
    .start = start,
    .next_step = next_step,
    .apply = apply,
    .winner = winner,
    .cpu = tesoros_cpu,
    .playout = play_out,
    .state_size = sizeof(TesorosState),
    .face_taken = face_taken,
    .is_decided = is_decided,
};
