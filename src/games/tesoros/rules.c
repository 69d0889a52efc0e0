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
                                               .floors_halves = value[TESOROS_HALVES] != 0};
}

static void start(const void *prepared, void *position) {
    const TesorosRules *rules = prepared;
    *(TesorosState *)position = (TesorosState){.phase = rules->items > 0 ? STEP_LAYOUT : STEP_DIE,
                                               .cell = {1, 1},
                                               .visitors = {[1] = (1U << TESOROS_PLAYERS) - 1}};
}

static ALWAYS_INLINE Step next_step(const void *prepared, const void *position) {
    const TesorosRules *rules = prepared;
    const TesorosState *state = position;
    switch (state->phase) {
    case STEP_LAYOUT: return (Step){STEP_LAYOUT, state->turn, rules->length - 1, false};
    case STEP_DIE: return (Step){STEP_DIE, state->turn, DIE_FACES, true};
    case STEP_SPIN: return (Step){STEP_SPIN, state->turn, ITEM_KINDS, false};
    case STEP_CHOICE: return (Step){STEP_CHOICE, state->turn, TESOROS_CHOICES, false};
    default: return (Step){STEP_OVER, state->turn, 0, false};
    }
}

/* Weapons first, then provisions, then treasures. With no branch on a taken cell, which cannot be predicted.
 */
static ALWAYS_INLINE void place_item(const TesorosRules *rules, TesorosState *state, int cell) {
    int kind = ITEM_WEAPON + (state->placed >= rules->items) + (state->placed >= 2 * rules->items);
    bool vacant = state->item[cell] == ITEM_NONE;
    state->item[cell] = (uint8_t)(state->item[cell] + vacant * kind);
    state->placed += vacant;
    if (state->placed == ITEM_KINDS * rules->items) state->phase = STEP_DIE;
}

static ALWAYS_INLINE void end_move(const TesorosRules *rules, TesorosState *state) {
    bool over = ++state->moves >= rules->max_moves || state->cell[state->turn] == rules->length;
    state->phase = over ? STEP_OVER : STEP_DIE;
    state->turn = 1 - state->turn;
}

int tesoros_retreat_cell(const TesorosRules *rules, const TesorosState *state) {
    int from = rules->retreats_from_origin ? state->cell[state->turn] : state->heading;
    return max_int(1, from - rules->setback);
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

static ALWAYS_INLINE void roll(const TesorosRules *rules, TesorosState *state, int face, Events *events) {
    int player = state->turn, from = state->cell[player], target = from + face;
    events_add(events, (Event){TESOROS_ROLLED, player, from, from, face});
    if (target > rules->length && !rules->bounces) {
        events_add(events, (Event){TESOROS_LOST_MOVE, player, from, from, target});
        end_move(rules, state);
        return;
    }
    events_add(events, (Event){TESOROS_ADVANCED, player, from, min_int(target, rules->length), 0});
    if (target > rules->length) {
        target = 2 * rules->length - target;
        events_add(events, (Event){TESOROS_BOUNCED, player, rules->length, target, 0});
    }
    state->heading = target;
    state->retreated = false;
    state->phase = STEP_SPIN;
    if (!(state->visitors[target] >> (1 - player) & 1)) return;

    events_add(events, (Event){TESOROS_BLOCKED, player, target, target, 0});
    if (state->bag[player].count[ITEM_TREASURE] > 0)
        state->phase = STEP_CHOICE;
    else
        retreat(rules, state, events);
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
    bool fresh = (state->visitors[cell] == 0) | (rules->pickup == PICKUP_ANY);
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

static ALWAYS_INLINE void apply(const void *rules, void *position, int action, Events *events) {
    TesorosState *state = position;
    switch (state->phase) {
    case STEP_LAYOUT: place_item(rules, state, action + 2); break;
    case STEP_DIE: roll(rules, state, action + 1, events); break;
    case STEP_SPIN: arrive(rules, state, tesoros_mood_of(action), events); break;
    default:
        if (action == TESOROS_PAY)
            pay(state, events);
        else
            retreat(rules, state, events);
    }
}

static int winner(const void *rules, const void *position) {
    const TesorosState *state = position;
    double lead = tesoros_wealth(rules, state->bag[0]) - tesoros_wealth(rules, state->bag[1]);
    return leader_of(lead);
}

static Step play_out(const void *rules, void *position, Playout *playout) {
    TesorosState state = *(TesorosState *)position;
    Step step = playout_run(rules, &state, playout, next_step, apply, tesoros_cpu);
    *(TesorosState *)position = state;
    return step;
}

const Mechanics tesoros_mechanics = {prepare, start,       next_step, apply,
                                     winner,  tesoros_cpu, play_out,  sizeof(TesorosState)};
