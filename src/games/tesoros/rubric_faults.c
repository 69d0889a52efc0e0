/* Which criterion a wrong row of Acumula-Tesoros counts against, and where the game stands after it. */
#include "games/tesoros/rubric_readings.h"

#include <math.h>

static bool has_come_to(const Case *wrong, int player, int cell) {
    int from = 1;
    for (const Row *row = wrong->earlier; row < wrong->earlier + wrong->earlier_count; row++) {
        if (row->cell[COLUMN_PLAYER] != player + 1) continue;
        if (row->cell[POSITION] == cell || from + row->cell[DIE] == cell) return true;
        from = cell_is_between(row->cell[POSITION], 0, TESOROS_LONGEST) ? (int)row->cell[POSITION] : from;
    }
    return false;
}

/* Where both players have been, or a retreat has, programs keep their marks in more ways than are known. */
static bool visit_is_open(const Case *wrong, int cell) {
    const TesorosState *before = wrong->move.before;
    int player = wrong->move.player;
    if (!has_come_to(wrong, 1 - player, cell)) return false;
    return has_come_to(wrong, player, cell) || !(before->visitors[cell] & BIT(1 - player));
}

static int retreat_cell(const Case *wrong) {
    TesorosState state = *(const TesorosState *)wrong->move.before;
    state.heading = tesoros_cell_before(wrong) + tesoros_face_rolled(wrong);
    return tesoros_retreat_cell(wrong->move.rules, &state);
}

/* A program may show one die and move by the other player's. Then it may be right for where it went. */
static bool goes_by_other_die(const Case *wrong) {
    const Row *previous = case_previous_row(wrong);
    if (!previous || !cell_is_between(previous->cell[DIE], 1, DIE_FACES)) return false;
    TesorosState state = *(const TesorosState *)wrong->move.before;
    state.heading = min_int(tesoros_cell_before(wrong) + (int)previous->cell[DIE], TESOROS_LONGEST);
    if (wrong->logged->cell[POSITION] == state.heading)
        return previous->cell[DIE] != wrong->logged->cell[DIE];
    return has_come_to(wrong, 1 - wrong->move.player, state.heading) &&
           wrong->logged->cell[POSITION] == tesoros_retreat_cell(wrong->move.rules, &state);
}

/* Of a roll that stays inside the corridor. */
static Blame blame_landing(const Case *wrong, int from, int target, double logged) {
    const TesorosRules *rules = wrong->move.rules;
    bool is_blocked = tesoros_happens(wrong, TESOROS_BLOCKED);
    if (is_blocked && logged == target)
        return (Blame){MOVEMENT,
                       .open = visit_is_open(wrong, target) || (wrong->doubtful_columns & BIT(ITEM)),
                       .unless = wrong->closing ? BIT(PICKUP) : 0};
    if (!is_blocked && logged == retreat_cell(wrong))
        return (Blame){MOVEMENT, .open = visit_is_open(wrong, target),
                       .unless = logged == 1 ? BIT(POSITIONS) : 0};
    if (is_blocked || logged < from) return (Blame){MOVEMENT, .unless = BIT(POSITIONS)};
    if (logged == from && ((const TesorosState *)wrong->move.before)->visitors[target])
        return (Blame){MOVEMENT, .unless = BIT(POSITIONS)};
    /* The program may count that as a visit, and so be making a retreat of its own. */
    if (has_come_to(wrong, 1 - wrong->move.player, target))
        return (Blame){MOVEMENT, .unless = BIT(POSITIONS), .or_else = BIT(POSITIONS)};
    if (target + DIE_FACES > rules->length) return (Blame){END, .unless = BIT(POSITIONS)};
    return (Blame){POSITIONS};
}

static Blame blame_position(const Case *wrong) {
    const TesorosRules *rules = wrong->move.rules;
    const Row *last = case_movers_row(wrong);
    int from = tesoros_cell_before(wrong), target = from + tesoros_face_rolled(wrong);
    double logged = wrong->logged->cell[POSITION];
    bool is_near_the_end = from + DIE_FACES > rules->length;
    if (last && last->cell[POSITION] == CELL_LEFT_OUT)
        return (Blame){is_near_the_end ? END : MOVEMENT,
                       .unless = BIT(POSITIONS) | (is_near_the_end ? BIT(MOVEMENT) : 0)};
    if (last && last->cell[POSITION] != from)
        return (Blame){last->cell[POSITION] < from ? MOVEMENT : END, LEFT_THE_CORRIDOR, .cause = last};
    if (target > rules->length) {
        bool is_plain = logged == rules->length || logged == target;
        return (Blame){END, .open = logged < rules->length,
                       .unless = is_plain ? 0 : BIT(POSITIONS) | BIT(MOVEMENT)};
    }
    return blame_landing(wrong, from, target, logged);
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
    case POSITION: {
        Blame blame = blame_position(wrong);
        if (blame.criterion == MOVEMENT && goes_by_other_die(wrong)) blame.or_else |= BIT(POSITIONS);
        return blame;
    }
    case MOOD: return (Blame){CHANCE, .open = tesoros_happens(wrong, TESOROS_RETREATED)};
    case ITEM: return blame_item(wrong);
    case PICKED:
        return (Blame){PICKUP, WRONG_PICKUP, .unless = tesoros_row_picks(wrong->logged) ? BIT(LAYOUT) : 0};
    default: return blame_wealth(wrong);
    }
}

enum { USUAL_ORDER = 1, ANY_ORDER = 6 };

/* Whether the formula was called once for each of these bags, with its arguments in one of so many orders. */
static bool are_bags(const Closing *closing, const Bag *one, const Bag *other, int orders) {
    if (closing->call_count != TESOROS_PLAYERS) return false;
    for (int order = 0; order < orders; order++) {
        bool fits = true, fits_swapped = true;
        for (int i = 0; i < ITEM_KINDS; i++) {
            int item = ITEM_WEAPON + (order / 2 + i * (1 + order % 2)) % ITEM_KINDS;
            fits &= closing->calls[0][i] == one->count[item] && closing->calls[1][i] == other->count[item];
            fits_swapped &=
                closing->calls[1][i] == one->count[item] && closing->calls[0][i] == other->count[item];
        }
        if (fits || fits_swapped) return true;
    }
    return false;
}

static bool is_reported(const Case *wrong, Bag bag) {
    for (int i = 0; i < wrong->closing->count; i++)
        if (fabs(wrong->closing->numbers[i] - tesoros_wealth(wrong->move.rules, bag)) <= 0.5) return true;
    return false;
}

static bool has_any_wealth(const Case *wrong) {
    for (int i = 0; i < wrong->closing->count; i++)
        if (wrong->closing->numbers[i] >= tesoros_wealth(wrong->move.rules, (Bag){{0}})) return true;
    return false;
}

/* Whether the wealth is right for the bags as they would be if staying had cost nothing. */
static bool forgets_payments(const Case *wrong) {
    const TesorosState *state = wrong->move.after;
    for (int player = 0; player < TESOROS_PLAYERS; player++) {
        Bag bag = state->bag[player];
        bag.count[ITEM_TREASURE] = 0;
        for (const Row *row = wrong->earlier; row < wrong->earlier + wrong->earlier_count; row++)
            if (row->cell[COLUMN_PLAYER] == player + 1 && row->cell[PICKED] == ITEM_TREASURE)
                bag.count[ITEM_TREASURE]++;
        if (!is_reported(wrong, bag)) return false;
    }
    return tesoros_tells_pickups(wrong);
}

/* Whether a player, with something in the bag, came to a cell where the other had been. */
static bool may_have_paid(const Case *wrong, int player) {
    bool has_item = false, is_rivals[TESOROS_LONGEST + DIE_FACES + 1] = {0};
    int at[TESOROS_PLAYERS] = {1, 1};
    for (const Row *row = wrong->earlier; row < wrong->earlier + wrong->earlier_count; row++) {
        if (!cell_is_between(row->cell[POSITION], 0, TESOROS_LONGEST) ||
            !cell_is_between(row->cell[DIE], 1, DIE_FACES))
            continue;
        bool is_own = row->cell[COLUMN_PLAYER] == player + 1;
        if (is_own && has_item && is_rivals[at[is_own] + (int)row->cell[DIE]]) return true;
        at[is_own] = (int)row->cell[POSITION];
        is_rivals[at[is_own]] |= !is_own;
        has_item |= is_own && tesoros_row_picks(row);
    }
    return false;
}

/* A fault in picking up spoils any bag, and one in paying only those of the players who may have paid. */
static bool only_payers_are_wrong(const Case *wrong) {
    for (int player = 0; player < TESOROS_PLAYERS; player++) {
        Bag bag = ((const TesorosState *)wrong->move.after)->bag[player];
        if (!is_reported(wrong, bag) && !may_have_paid(wrong, player)) return false;
    }
    return true;
}

/* As when the counts are not cleared between the players. One item too many could be any slip. */
static bool adds_first_bag_to_second(const Closing *closing, const Bag bags[TESOROS_PLAYERS]) {
    Bag both = bags[1];
    int added = 0;
    for (int item = ITEM_WEAPON; item <= ITEM_KINDS; item++) {
        both.count[item] += bags[0].count[item];
        added += bags[0].count[item];
    }
    return added > 1 && are_bags(closing, &bags[0], &both, USUAL_ORDER);
}

/* The formula's arguments tell a wrong sum from a wrong bag. */
static Blame blame_report(const Case *wrong) {
    const unsigned of_bags = BIT(PICKUP) | BIT(MOVEMENT);
    const Bag *bags = ((const TesorosState *)wrong->move.after)->bag;
    const Closing *closing = wrong->closing;
    if (adds_first_bag_to_second(closing, bags)) return (Blame){WINNER, WRONG_WEALTH};
    if (forgets_payments(wrong))
        return (Blame){MOVEMENT, WRONG_PAYMENT, .unless = BIT(WINNER) | BIT(PICKUP),
                       .or_else = BIT(WINNER) | BIT(PICKUP)};
    if (are_bags(closing, &bags[0], &bags[1], USUAL_ORDER) || !has_any_wealth(wrong))
        return (Blame){WINNER, WRONG_WEALTH};
    /* A miscounted bag is a small one, and so may easily look like another. */
    if (are_bags(closing, &bags[0], &bags[1], ANY_ORDER) ||
        are_bags(closing, &bags[0], &bags[0], ANY_ORDER) || are_bags(closing, &bags[1], &bags[1], ANY_ORDER))
        return (Blame){WINNER, WRONG_WEALTH, .unless = of_bags, .or_else = of_bags};
    bool is_open = !tesoros_tells_pickups(wrong);
    if (closing->call_count != TESOROS_PLAYERS)
        return (Blame){WINNER, WRONG_WEALTH, .open = is_open, .unless = of_bags | BIT(LAYOUT)};
    if (!is_open && only_payers_are_wrong(wrong))
        return (Blame){MOVEMENT, WRONG_BAG, .unless = BIT(PICKUP) | BIT(LAYOUT) | BIT(WINNER),
                       .or_else = BIT(PICKUP) | BIT(WINNER)};
    return (Blame){PICKUP, WRONG_BAG, .open = is_open, .unless = BIT(MOVEMENT) | BIT(LAYOUT) | BIT(WINNER)};
}

static Blame blame_ending(const Case *wrong) {
    const TesorosRules *rules = wrong->move.rules;
    const TesorosState *state = wrong->move.after;
    int furthest = max_int(state->cell[0], state->cell[1]);
    if (wrong->kind == CASE_REPORT) return blame_report(wrong);
    if (wrong->kind != CASE_RESULT)
        return (Blame){END, .open = furthest + DIE_FACES < rules->length && !wrong->has_no_winner};
    bool are_reported =
        wrong->closing && is_reported(wrong, state->bag[0]) && is_reported(wrong, state->bag[1]);
    bool bags_unseen = !tesoros_tells_pickups(wrong) && !are_reported;
    const unsigned of_bags = BIT(PICKUP) | BIT(MOVEMENT);
    return (Blame){WINNER, .open = bags_unseen, .unless = bags_unseen ? of_bags : 0,
                   .or_else = wrong->closing && !are_reported ? of_bags : 0};
}

Blame tesoros_blame(const Case *wrong) {
    const unsigned of_items = BIT(TAKES) | BIT(LEAVES) | BIT(FINDS_VISITED) | BIT(FINDS_EMPTIED);
    Blame blame = wrong->kind == CASE_MOVE ? blame_move(wrong) : blame_ending(wrong);
    tesoros_allow(wrong, &blame);
    /* In text, a piece that does not go by the die that is printed can land anywhere. */
    if (wrong->closing && (wrong->column == POSITION || wrong->kind == CASE_REPORT) &&
        blame.criterion != WINNER && blame.criterion != POSITIONS)
        blame.unless |= BIT(POSITIONS);
    if (wrong->kind == CASE_MOVE && wrong->column > POSITION)
        blame.still_shows |= tesoros_shows(wrong) & ~of_items;
    return blame;
}

/* The rules make the arrival, on the cell that the row names, or on the nearest that exists. */
static void arrive_as_logged(const Case *wrong, const Blame *blame, TesorosState *state) {
    const TesorosRules *rules = wrong->move.rules;
    const double *logged = wrong->logged->cell;
    int player = wrong->move.player,
        cell = clamp_int((int)logged[POSITION], !(blame->readings & BIT(RETREATS_TO_ZERO)), rules->length);
    uint8_t *bag = state->bag[player].count;
    const Event *blocked = events_find(wrong->move.events, TESOROS_BLOCKED);
    bool pays = (blocked && blocked->to == cell) || (blame->readings & BIT(PAYS_TO_STAY_PUT));
    if (pays && bag[ITEM_TREASURE] > 0) bag[ITEM_TREASURE]--;
    if (cell_is_between(logged[ITEM], ITEM_NONE, ITEM_KINDS)) state->item[cell] = (uint8_t)logged[ITEM];

    uint8_t item = state->item[cell];
    bool has_mood = cell_is_between(logged[MOOD], MOOD_SUPERHERO, MOOD_STRENGTH);
    double picked = logged[PICKED] == CELL_NOT_ZERO ? item : logged[PICKED];
    bool tells_pickup = cell_is_between(picked, ITEM_NONE, ITEM_KINDS);
    if (tells_pickup) state->item[cell] = ITEM_NONE;
    state->retreated = cell < state->cell[player];
    state->heading = cell;
    state->phase = STEP_SPIN;
    tesoros_mechanics.apply(rules, state, has_mood ? -1 - (int)logged[MOOD] : 0, NULL);
    if (tells_pickup && picked == ITEM_NONE) state->item[cell] = item;
    if (tells_pickup && picked != ITEM_NONE) bag[(int)picked]++;
}

Following tesoros_follow(const Case *wrong, const Blame *blame, void *position, Row *row) {
    TesorosState *state = position;

    *state = *(const TesorosState *)(wrong->kind == CASE_MOVE ? wrong->move.before : wrong->move.after);
    if (wrong->kind == CASE_EARLY_END) {
        /* A program that has its end in another place still has it about there. */
        int length = ((const TesorosRules *)wrong->move.rules)->length;
        state->phase = STEP_OVER;
        return blame->is_allowed || 4 * state->cell[wrong->move.player] >= 3 * length ? FOLLOW_FROM_AFTER
                                                                                      : FOLLOW_NOWHERE;
    }
    if (wrong->kind == CASE_AFTER_END || wrong->column == COLUMN_PLAYER) {
        state->phase = STEP_DIE;
        state->turn = (int)row->cell[COLUMN_PLAYER] - 1;
        return FOLLOW_FROM_BEFORE;
    }
    if (wrong->column == WEALTH) return FOLLOW_WITHOUT_COLUMN;
    if (wrong->column == MOOD && wrong->logged->cell[MOOD] == CELL_BLANK) {
        row->cell[MOOD] = CELL_LEFT_OUT;
        return FOLLOW_FROM_BEFORE;
    }
    Case placed = *wrong;
    placed.logged = row;
    if (row->cell[POSITION] == CELL_LEFT_OUT) row->cell[POSITION] = wrong->expected->cell[POSITION];
    if (!cell_is_between(row->cell[POSITION], -CELL_LARGEST, CELL_LARGEST)) return FOLLOW_NOWHERE;
    arrive_as_logged(&placed, blame, state);
    return FOLLOW_FROM_AFTER;
}
