/* Which criterion a wrong row of Acumula-Tesoros counts against, and where the game stands after it. */
#include "games/tesoros/rubric_parts.h"

/* Whether some number of retreats, from the target or from the move's start, ends on this cell. */
static bool is_behind_by_retreats(const TesorosRules *rules, int from, int target, double cell) {
    if (!cell_is_between(cell, 1, target - 1)) return false;
    bool from_target = (target - (int)cell) % rules->setback == 0;
    bool from_start = cell < from && (from - (int)cell) % rules->setback == 0;
    return cell == 1 || from_target || from_start;
}

/* Which cells count as visited, and what a roll past the end does, are open. */
static Blame blame_position(const Case *wrong) {
    const TesorosRules *rules = wrong->move.rules;
    const Row *last = case_movers_row(wrong);
    int from = tesoros_cell_before(wrong), target = from + tesoros_face_rolled(wrong);
    double logged = wrong->logged->cell[POSITION];
    if (last && last->cell[POSITION] != from)
        return (Blame){last->cell[POSITION] < from ? MOVEMENT : END, LEFT_THE_CORRIDOR, .cause = last};
    if (target > rules->length) {
        bool is_plain = logged == rules->length || logged == target;
        return (Blame){END, .open = logged < rules->length, .unless = is_plain ? 0 : BIT(POSITIONS)};
    }
    bool is_blocked = tesoros_happens(wrong, TESOROS_BLOCKED);
    if (is_blocked && logged == target) return (Blame){MOVEMENT, .open = true};
    if (is_behind_by_retreats(rules, from, target, logged))
        return (Blame){MOVEMENT, .open = true, .unless = logged == 1 ? BIT(POSITIONS) : 0};
    if (is_blocked || logged < from) return (Blame){MOVEMENT, .unless = BIT(POSITIONS)};
    if (logged == from && ((const TesorosState *)wrong->move.before)->visitors[target])
        return (Blame){MOVEMENT, .unless = BIT(POSITIONS)};
    if (target + DIE_FACES > rules->length) return (Blame){END, .unless = BIT(POSITIONS)};
    return (Blame){POSITIONS};
}

static const Row *last_visit(const Case *wrong) {
    for (int i = wrong->earlier_count - 1; i >= 0; i--)
        if (wrong->earlier[i].cell[POSITION] == wrong->logged->cell[POSITION]) return &wrong->earlier[i];
    return NULL;
}

static bool pickup_is_open(const Case *wrong) {
    const TesorosRules *rules = wrong->move.rules;
    const TesorosState *before = wrong->move.before, *after = wrong->move.after;
    int cell = after->cell[wrong->move.player];
    return before->visitors[cell] || tesoros_happens(wrong, TESOROS_RETREATED) || cell == rules->length;
}

static Blame blame_item(const Case *wrong) {
    bool on_start = wrong->logged->cell[POSITION] == 1;
    bool retreated = tesoros_happens(wrong, TESOROS_RETREATED);
    if (on_start) return (Blame){LAYOUT, WRONG_ITEM};
    if (wrong->misfit) return (Blame){LAYOUT, WRONG_ITEM, .open = retreated};
    return (Blame){PICKUP, WRONG_ITEM, .open = pickup_is_open(wrong), .cause = last_visit(wrong)};
}

/* The column is left out once it has been wrong, so the formula was right for the bag before this move. */
static Blame blame_wealth(const Case *wrong) {
    double shortfall = wrong->expected->cell[WEALTH] - wrong->logged->cell[WEALTH];
    bool bag_is_new = !case_movers_row(wrong) || tesoros_happens(wrong, TESOROS_PICKED);
    bool is_one_treasure = shortfall == 1 || shortfall == -1;
    const TesorosState *before = wrong->move.before;
    bool has_treasure = before->bag[wrong->move.player].count[ITEM_TREASURE] > 0;
    if (is_one_treasure && !bag_is_new && (has_treasure || tesoros_happens(wrong, TESOROS_BLOCKED)))
        return (Blame){MOVEMENT, WRONG_PAYMENT, .open = true};
    bool may_be_payment = is_one_treasure || !bag_is_new;
    return (Blame){WINNER, WRONG_WEALTH, .unless = may_be_payment ? BIT(MOVEMENT) | BIT(PICKUP) : 0};
}

static Blame blame_move(const Case *wrong) {
    const TesorosRules *rules = wrong->move.rules;
    switch (wrong->column) {
    case COLUMN_PLAYER:
        return (Blame){POSITIONS, .open = tesoros_cell_before(wrong) + DIE_FACES > rules->length};
    case DIE: return (Blame){CHANCE};
    case POSITION: return blame_position(wrong);
    case MOOD: return (Blame){CHANCE, .open = tesoros_happens(wrong, TESOROS_RETREATED)};
    case ITEM: return blame_item(wrong);
    case PICKED: return (Blame){PICKUP, WRONG_PICKUP, .open = pickup_is_open(wrong)};
    default: return blame_wealth(wrong);
    }
}

static Blame blame_ending(const Case *wrong) {
    const TesorosRules *rules = wrong->move.rules;
    const TesorosState *state = wrong->move.after;
    int furthest = max_int(state->cell[0], state->cell[1]);
    if (wrong->kind != CASE_RESULT) return (Blame){END, .open = furthest + DIE_FACES < rules->length};
    bool bags_unseen = !(wrong->columns_seen & (BIT(PICKED) | BIT(WEALTH)));
    return (Blame){WINNER, .open = bags_unseen || tesoros_mechanics.winner(rules, state) == NOBODY,
                   .unless = bags_unseen ? BIT(PICKUP) | BIT(MOVEMENT) : 0};
}

Blame tesoros_blame(const Case *wrong) {
    const unsigned of_items = BIT(TAKES) | BIT(LEAVES) | BIT(FINDS_VISITED) | BIT(FINDS_EMPTIED);
    if (wrong->kind != CASE_MOVE) return blame_ending(wrong);
    Blame blame = blame_move(wrong);
    if (wrong->column > POSITION) blame.still_shows = tesoros_shows(wrong) & ~of_items;
    return blame;
}

/* The rules make the arrival, on the cell that the row names, or on the nearest that exists. */
static void arrive_as_logged(const Case *wrong, TesorosState *state) {
    const TesorosRules *rules = wrong->move.rules;
    const double *logged = wrong->logged->cell;
    int player = wrong->move.player, cell = clamp_int((int)logged[POSITION], 1, rules->length);
    uint8_t *bag = state->bag[player].count;
    const Event *blocked = events_find(wrong->move.events, TESOROS_BLOCKED);
    if (blocked && blocked->to == cell && bag[ITEM_TREASURE] > 0) bag[ITEM_TREASURE]--;
    if (cell_is_between(logged[ITEM], ITEM_NONE, ITEM_KINDS)) state->item[cell] = (uint8_t)logged[ITEM];

    uint8_t item = state->item[cell];
    bool has_mood = cell_is_between(logged[MOOD], MOOD_SUPERHERO, MOOD_STRENGTH);
    bool tells_pickup = cell_is_between(logged[PICKED], ITEM_NONE, ITEM_KINDS);
    if (tells_pickup) state->item[cell] = ITEM_NONE;
    state->retreated = cell < state->cell[player];
    state->heading = cell;
    state->phase = STEP_SPIN;
    tesoros_mechanics.apply(rules, state, has_mood ? -1 - (int)logged[MOOD] : 0, NULL);
    if (tells_pickup && logged[PICKED] == ITEM_NONE) state->item[cell] = item;
    if (tells_pickup && logged[PICKED] != ITEM_NONE) bag[(int)logged[PICKED]]++;
}

Following tesoros_follow(const Case *wrong, const Blame *blame, void *position, Row *row) {
    TesorosState *state = position;
    (void)blame;
    *state = *(const TesorosState *)(wrong->kind == CASE_MOVE ? wrong->move.before : wrong->move.after);
    if (wrong->kind == CASE_EARLY_END) {
        /* A program that has its end in another place still has it about there. */
        int length = ((const TesorosRules *)wrong->move.rules)->length;
        state->phase = STEP_OVER;
        return 4 * state->cell[wrong->move.player] >= 3 * length ? FOLLOW_FROM_AFTER : FOLLOW_NOWHERE;
    }
    if (wrong->kind == CASE_AFTER_END || wrong->column == COLUMN_PLAYER) {
        state->phase = STEP_DIE;
        state->turn = (int)row->cell[COLUMN_PLAYER] - 1;
        return FOLLOW_FROM_BEFORE;
    }
    if (wrong->column == WEALTH) return FOLLOW_WITHOUT_COLUMN;
    if (!cell_is_between(row->cell[POSITION], -CELL_LARGEST, CELL_LARGEST)) return FOLLOW_NOWHERE;
    arrive_as_logged(wrong, state);
    return FOLLOW_FROM_AFTER;
}
