#include "games/tesoros/rubric_readings.h"

#include <math.h>

const OpenReading tesoros_readings[READINGS] = {
    [RETREAT_LEAVES_NO_MARK] = {MOVEMENT, N_("The cell where a retreat ends does not count as visited."),
                                true},
    [PAYMENT_LEAVES_NO_MARK] = {MOVEMENT, N_("A cell that was paid for does not count as visited."), true},
    [TARGET_IS_MARKED] = {MOVEMENT, N_("A cell that a player retreats from counts as visited."), true},
    [ONLY_FIRST_VISITOR] = {MOVEMENT, N_("A cell remembers only its first visitor."), true},
    [ONLY_LAST_VISITOR] = {MOVEMENT, N_("A cell remembers only its last visitor."), true},
    [PASSED_CELLS_ARE_MARKED] = {MOVEMENT, N_("A cell that a player passes over counts as visited."), true},
    [ANYONE_BEGINS] = {POSITIONS, N_("Either player may begin.")},
    [ROLLS_AGAIN] = {END, N_("After a roll past the end, the same player rolls again.")},
    [LOST_MOVE_ARRIVES] = {END, N_("After a roll past the end, the player arrives on their own cell again.")},
    [BOUNCE_IS_SAFE] = {END, N_("Bouncing back from the end causes no retreat.")},
    [RETREATS_AGAIN] = {MOVEMENT, N_("A retreat onto the other player's cell causes another.")},
    [RETREATS_TO_ZERO] = {MOVEMENT, N_("A retreat from cell 10 ends on cell 0.")},
    [START_IF_BELOW_SETBACK] = {MOVEMENT, N_("A player who stood before cell 10 retreats to the start.")},
    [PAYS_TO_STAY_PUT] = {MOVEMENT, N_("A player who pays stays where the move began.")},
    [PAYS_WITH_ANY_ITEM] = {MOVEMENT, N_("Any item can be paid as a treasure.")},
    [PICKS_UP_ON_VISITED] = {PICKUP, N_("An item can be picked up on some visited cells.")},
    [PICKS_UP_ONLY_FORWARD] = {PICKUP, N_("An item is left after some retreats, or on the last cell.")},
    [LIMITS_MOVES] = {END, N_("A very long game is stopped.")},
    [SETTLES_TIES] = {WINNER, N_("With equal wealth, one player is named.")},
};

/* In place of a reading: the difference changes nothing, or cannot be judged. */
static const unsigned HARMLESS = BIT(READINGS);

void tesoros_amend(unsigned readings, const Played *move, void *position) {
    const TesorosState *before = move->before;
    TesorosState *state = position;
    const Event *blocked = events_find(move->events, TESOROS_BLOCKED);
    int from = before->cell[move->player], cell = state->cell[move->player];
    uint8_t own = (uint8_t)BIT(move->player), *visitors = state->visitors;
    if (cell == from && !blocked) return;
    bool has_paid = blocked && cell == blocked->to, has_retreated = !has_paid && state->retreated;
    bool leaves_no_mark = (has_retreated && (readings & BIT(RETREAT_LEAVES_NO_MARK))) ||
                          (has_paid && (readings & BIT(PAYMENT_LEAVES_NO_MARK))) ||
                          (before->visitors[cell] && (readings & BIT(ONLY_FIRST_VISITOR)));
    if (readings & BIT(ONLY_LAST_VISITOR)) visitors[cell] = own;
    if (leaves_no_mark) visitors[cell] = before->visitors[cell];
    if (blocked && (readings & BIT(TARGET_IS_MARKED))) visitors[blocked->to] |= own;
    for (int passed = from + 1; passed < cell && (readings & BIT(PASSED_CELLS_ARE_MARKED)); passed++)
        visitors[passed] |= own;
}

static bool is_rivals(const Case *wrong, int cell) {
    return ((const TesorosState *)wrong->move.before)->visitors[cell] & BIT(1 - wrong->move.player);
}

static unsigned reading_of_retreat(const Case *wrong, int target, int logged) {
    const TesorosRules *rules = wrong->move.rules;
    int from = tesoros_cell_before(wrong), counted_from = rules->retreats_from_origin ? from : target;
    int cell = counted_from - rules->setback;
    if (cell == 0 && logged == 0) return BIT(RETREATS_TO_ZERO);
    if (from < rules->setback && logged == 1) return BIT(START_IF_BELOW_SETBACK);
    while (cell > 1 && is_rivals(wrong, cell)) {
        cell = max_int(cell - rules->setback, 1);
        if (cell == logged) return BIT(RETREATS_AGAIN);
    }
    return 0;
}

static unsigned reading_of_position(const Case *wrong) {
    const TesorosRules *rules = wrong->move.rules;
    const uint8_t *bag = ((const TesorosState *)wrong->move.before)->bag[wrong->move.player].count;
    const Event *blocked = events_find(wrong->move.events, TESOROS_BLOCKED);
    if (!cell_is_between(wrong->logged->cell[POSITION], 0, rules->length)) return 0;
    int from = tesoros_cell_before(wrong), logged = (int)wrong->logged->cell[POSITION];
    if (tesoros_happens(wrong, TESOROS_LOST_MOVE))
        return is_rivals(wrong, from) && logged == from - rules->setback ? BIT(LOST_MOVE_ARRIVES) : 0;
    if (!blocked) return 0;
    if (logged == blocked->to && tesoros_happens(wrong, TESOROS_BOUNCED)) return BIT(BOUNCE_IS_SAFE);
    if (logged == blocked->to)
        return bag[ITEM_WEAPON] + bag[ITEM_PROVISION] > 0 ? BIT(PAYS_WITH_ANY_ITEM) : 0;
    if (logged == from && bag[ITEM_TREASURE] > 0) return BIT(PAYS_TO_STAY_PUT);
    return reading_of_retreat(wrong, blocked->to, logged);
}

static bool was_landed_on(const Case *wrong, int cell) {
    for (const Row *row = wrong->earlier; row < wrong->earlier + wrong->earlier_count; row++)
        if (row->cell[POSITION] == cell) return true;
    return ((const TesorosState *)wrong->move.before)->visitors[cell] != 0;
}

/* The assignment is plain only about a move forward, onto a cell where nobody has been. */
static bool is_plain_arrival(const Case *wrong) {
    int cell = ((const TesorosState *)wrong->move.after)->cell[wrong->move.player];
    return cell > tesoros_cell_before(wrong) && !tesoros_happens(wrong, TESOROS_BOUNCED) &&
           cell < ((const TesorosRules *)wrong->move.rules)->length && !was_landed_on(wrong, cell);
}

static Item item_arrived_at(const Case *wrong) {
    int cell = ((const TesorosState *)wrong->move.after)->cell[wrong->move.player];
    return (Item)((const TesorosState *)wrong->move.before)->item[cell];
}

static unsigned reading_of_pickup(const Case *wrong) {
    const double *logged = wrong->logged->cell;
    Item item = item_arrived_at(wrong);
    if (is_plain_arrival(wrong) || item == ITEM_NONE) return 0;
    if (logged[PICKED] == ITEM_NONE) return BIT(PICKS_UP_ONLY_FORWARD);
    bool has_its_mood = logged[MOOD] == tesoros_mood_that_takes(item) || logged[MOOD] < -CELL_LARGEST;
    bool takes_that_item = logged[PICKED] == item || logged[PICKED] == CELL_NOT_ZERO;
    return has_its_mood && takes_that_item ? BIT(PICKS_UP_ON_VISITED) : 0;
}

static unsigned reading_of_turn(const Case *wrong) {
    const TesorosRules *rules = wrong->move.rules;
    const Row *previous = case_previous_row(wrong);
    if (!previous) return BIT(ANYONE_BEGINS);
    int cell = ((const TesorosState *)wrong->move.before)->cell[1 - wrong->move.player];
    int before = wrong->earlier_count - 2;
    while (before >= 0 && wrong->earlier[before].cell[COLUMN_PLAYER] != previous->cell[COLUMN_PLAYER])
        before--;
    double stood = before >= 0 ? wrong->earlier[before].cell[POSITION] : 1;
    bool has_stayed = stood == cell || stood == CELL_LEFT_OUT;
    return has_stayed && cell + previous->cell[DIE] > rules->length ? BIT(ROLLS_AGAIN) : 0;
}

static unsigned reading_of_move(const Case *wrong) {
    bool draws_no_mood = wrong->logged->cell[MOOD] == CELL_BLANK;
    switch (wrong->column) {
    case COLUMN_PLAYER: return reading_of_turn(wrong);
    case POSITION: return reading_of_position(wrong);
    case MOOD: return draws_no_mood && (!is_plain_arrival(wrong) || !item_arrived_at(wrong)) ? HARMLESS : 0;
    case PICKED: return reading_of_pickup(wrong);
    default: return 0;
    }
}

/* Paying leaves a player where a free move would, so nothing shows it until the wealth. It is plainly due
 * only when both players have come to the cell just once, and straight. This counts a player's other
 * meetings. */
static int count_open_payments(const Case *wrong, int player) {
    int arrivals[TESOROS_LONGEST + 1][TESOROS_PLAYERS] = {{0}}, at[TESOROS_PLAYERS] = {1, 1}, count = 0;
    bool is_open[TESOROS_LONGEST + 1] = {0};
    for (const Row *row = wrong->earlier; row < wrong->earlier + wrong->earlier_count; row++) {
        if (!cell_is_between(row->cell[POSITION], 0, TESOROS_LONGEST) ||
            !cell_is_between(row->cell[COLUMN_PLAYER], 1, TESOROS_PLAYERS))
            continue;
        int mover = (int)row->cell[COLUMN_PLAYER] - 1, cell = (int)row->cell[POSITION];
        is_open[cell] |= at[mover] + row->cell[DIE] != cell || arrivals[cell][mover] > 0;
        bool has_gone_back = cell < at[mover] &&
                             at[mover] + row->cell[DIE] <= ((const TesorosRules *)wrong->move.rules)->length;
        count += mover == player && is_open[cell] && arrivals[cell][1 - mover] > 0 && !has_gone_back;
        arrivals[cell][mover]++;
        at[mover] = cell;
    }
    return count;
}

/* Whether each player's wealth is in the last words, give or take the treasures that they may have paid. */
static bool payments_explain_report(const Case *wrong) {
    int all_open = 0;
    for (int player = 0; player < TESOROS_PLAYERS; player++) {
        int open = count_open_payments(wrong, player);
        double wealth =
            tesoros_wealth(wrong->move.rules, ((const TesorosState *)wrong->move.after)->bag[player]);
        bool is_there = false;
        for (int i = 0; i < wrong->closing->count; i++)
            is_there |= fabs(wrong->closing->numbers[i] - wealth) <= open + 0.5;
        if (!is_there) return false;
        all_open += open;
    }
    return all_open > 0;
}

static bool payments_may_change_winner(const Case *wrong) {
    const Bag *bag = ((const TesorosState *)wrong->move.after)->bag;
    int open = count_open_payments(wrong, 0) + count_open_payments(wrong, 1);
    return open > 0 && fabs(tesoros_wealth(wrong->move.rules, bag[0]) -
                            tesoros_wealth(wrong->move.rules, bag[1])) <= open;
}

static unsigned reading_of_ending(const Case *wrong) {
    enum { VERY_LONG = 150 };
    /* Nothing shows which item was paid, or whether a bounce cost a treasure. */
    if (wrong->readings_taken & (BIT(PAYS_WITH_ANY_ITEM) | BIT(BOUNCE_IS_SAFE)))
        if (wrong->kind == CASE_REPORT || wrong->kind == CASE_RESULT) return HARMLESS;
    if (wrong->kind == CASE_REPORT && payments_explain_report(wrong)) return HARMLESS;
    if (wrong->kind == CASE_RESULT && wrong->closing && payments_may_change_winner(wrong)) return HARMLESS;
    if (wrong->kind == CASE_EARLY_END) return wrong->earlier_count >= VERY_LONG ? BIT(LIMITS_MOVES) : 0;
    bool is_tie = tesoros_mechanics.winner(wrong->move.rules, wrong->move.after) == NOBODY;
    return wrong->kind == CASE_RESULT && is_tie ? BIT(SETTLES_TIES) : 0;
}

void tesoros_allow(const Case *wrong, Blame *blame) {
    const unsigned like_the_rule = BIT(RETREATS_TO_ZERO) | BIT(START_IF_BELOW_SETBACK) | BIT(RETREATS_AGAIN);
    unsigned readings = wrong->kind == CASE_MOVE ? reading_of_move(wrong) : reading_of_ending(wrong);
    blame->is_allowed = readings != 0;
    blame->readings = readings & ~HARMLESS;
    if (readings & like_the_rule) blame->still_shows = BIT(RETREATS);
    if (readings & BIT(PAYS_TO_STAY_PUT)) blame->still_shows = BIT(PAYS);
}
