/* How a program for Acumula-Tesoros is marked: by the assignment's own rubric. */
#include "engine/rubric.h"

#include "games/tesoros/columns.h"
#include "games/tesoros/corridors_seen.h"
#include "games/tesoros/tesoros.h"

enum {
    LAYOUT = CRITERION_RUNS + 1,
    CHANCE,
    POSITIONS,
    MOVEMENT,
    PICKUP,
    END,
    WINNER,
    FUNCTIONS,
    STRUCTURE,
    CRITERIA
};

static const Criterion criteria[CRITERIA] = {
    RUNS_CRITERION,
    {"layout", N_("The corridor"),
     N_("The right number of each item lies on different random cells, and none on cell 1."),
     N_("The items are not laid out as the assignment asks.")},
    {"chance", N_("Chance"), N_("Each face of the die, and each state, comes as often as the others."),
     N_("The die or the states are not fair.")},
    {"positions", N_("Positions"), N_("The players take turns from cell 1, and advance as the die says."),
     N_("The wrong player moves, or advances to the wrong cell.")},
    {"movement", N_("Retreats"),
     N_("A player who lands where the other has been retreats, or pays a treasure."),
     N_("A retreat, or paying a treasure, goes wrong.")},
    {"pickup", N_("Picking up"), N_("An item is picked up exactly when the state and the cell allow it."),
     N_("An item is picked up when it should stay, or stays when it should be picked up.")},
    {"end", N_("The end"), N_("The game ends when a player arrives exactly on the last cell."),
     N_("The game ends at the wrong time, or a roll past the end goes wrong.")},
    {"winner", N_("Wealth and the winner"),
     N_("Wealth follows the formula, and the richer player is named as the winner."),
     N_("The wealth is wrong, or the winner is not named rightly.")},
    {"functions", N_("The seven functions"), N_("The seven functions exist, and the program uses them."),
     N_("One of the seven functions is missing, or is never called.")},
    {"structure", N_("Structure"), N_("The program is clear and well organised."), .marking = SHOWN_NOTHING},
};

enum {
    ADVANCES,
    OWN_CELL,
    RETREATS,
    RETREATS_TO_START,
    PAYS,
    TAKES,
    LEAVES,
    FINDS_VISITED,
    OVERSHOOTS,
    ARRIVES,
    OTHER_WINS,
    ARRIVER_WINS,
    TIES,
    SITUATIONS
};

static const Situation situations[SITUATIONS] = {
    {POSITIONS, 200, N_("a plain move forward")},
    {MOVEMENT, 5, N_("a move to a cell that only that player had visited")},
    {MOVEMENT, 30, N_("a retreat")},
    {MOVEMENT, 3, N_("a retreat that stops at cell 1")},
    {MOVEMENT, 3, N_("a treasure given up")},
    {PICKUP, 15, N_("an item picked up")},
    {PICKUP, 15, N_("an item left because of the state")},
    {PICKUP, 3, N_("an item on a visited cell")},
    {END, 10, N_("a roll past the end")},
    {END, 10, N_("an arrival on the last cell")},
    {WINNER, 5, N_("a win for the player who did not arrive")},
    {WINNER, 5, N_("a win for the player who arrived")},
    {WINNER, 1, N_("a draw")},
};

static bool has(const Played *move, int event) {
    return events_find(move->events, event) != NULL;
}

/* With neither optional column, a pickup shows only when somebody comes back to the cell. */
static unsigned shows_of_items(const Case *right) {
    const Played *move = &right->move;
    const TesorosState *before = move->before, *after = move->after;
    int cell = after->cell[move->player];
    if (has(move, TESOROS_LOST_MOVE)) return 0;
    unsigned on_visited = before->visitors[cell] && before->item[cell] ? BIT(FINDS_VISITED) : 0;
    if (!(right->columns_seen & (BIT(PICKED) | BIT(WEALTH)))) {
        if (!before->visitors[cell] || cell == 1) return 0;
        return on_visited ? on_visited | BIT(LEAVES) : BIT(TAKES);
    }
    return on_visited | (has(move, TESOROS_PICKED) ? BIT(TAKES) : 0) |
           (has(move, TESOROS_WRONG_MOOD) ? BIT(LEAVES) : 0);
}

static unsigned shows(const Case *right) {
    const Played *move = &right->move;
    const TesorosRules *rules = move->rules;
    const TesorosState *before = move->before, *after = move->after;
    if (right->kind == CASE_RESULT) {
        int winner = tesoros_mechanics.winner(rules, after);
        if (winner == NOBODY) return BIT(TIES);
        return winner == move->player ? BIT(ARRIVER_WINS) : BIT(OTHER_WINS);
    }
    int cell = after->cell[move->player];
    unsigned shown = shows_of_items(right) | (cell == rules->length ? BIT(ARRIVES) : 0);
    if (has(move, TESOROS_LOST_MOVE) || has(move, TESOROS_BOUNCED)) return shown | BIT(OVERSHOOTS);
    if (has(move, TESOROS_RETREATED)) return shown | BIT(RETREATS) | (cell == 1 ? BIT(RETREATS_TO_START) : 0);
    if (has(move, TESOROS_PAID)) return shown | BIT(PAYS);
    return shown | BIT(ADVANCES) | (before->visitors[cell] ? BIT(OWN_CELL) : 0);
}

static unsigned excused(const void *prepared, bool lenient) {
    const TesorosRules *rules = prepared;
    unsigned need_items =
        BIT(PAYS) | BIT(TAKES) | BIT(LEAVES) | BIT(FINDS_VISITED) | BIT(OTHER_WINS) | BIT(ARRIVER_WINS);
    return (rules->items == 0 ? need_items : 0) | (lenient ? BIT(TIES) : 0);
}

/* Whether some number of retreats, from the target or from the move's start, ends on this cell. */
static bool is_behind_by_retreats(const TesorosRules *rules, int from, int target, double cell) {
    if (!cell_is_between(cell, 1, target - 1)) return false;
    return cell == 1 || (target - (int)cell) % rules->setback == 0 ||
           (cell < from && (from - (int)cell) % rules->setback == 0);
}

/* Which cells count as visited, and what a roll past the end does, are ours. */
static Blame blame_position(const Case *wrong) {
    const Played *move = &wrong->move;
    const TesorosRules *rules = move->rules;
    int from = ((const TesorosState *)move->before)->cell[move->player],
        target = from + move->events->list[0].value;
    double logged = wrong->logged->cell[POSITION];
    if (target > rules->length) return (Blame){END, logged < rules->length};
    if (is_behind_by_retreats(rules, from, target, logged)) return (Blame){MOVEMENT, true};
    if (has(move, TESOROS_BLOCKED)) return (Blame){MOVEMENT, logged == target};
    return (Blame){target == rules->length ? END : POSITIONS};
}

static Blame blame_move(const Case *wrong) {
    const Played *move = &wrong->move;
    const TesorosRules *rules = move->rules;
    const TesorosState *before = move->before, *after = move->after;
    int cell = after->cell[move->player];
    bool open_pickup = before->visitors[cell] || has(move, TESOROS_RETREATED) || cell == rules->length;
    switch (wrong->column) {
    case COLUMN_PLAYER: return (Blame){POSITIONS, before->cell[move->player] + DIE_FACES > rules->length};
    case DIE:
    case MOOD: return (Blame){CHANCE, has(move, TESOROS_RETREATED) && wrong->column == MOOD};
    case POSITION: return blame_position(wrong);
    case ITEM:
        if (wrong->misfit || cell == 1) return (Blame){LAYOUT, has(move, TESOROS_RETREATED) && cell != 1};
        return (Blame){PICKUP, open_pickup};
    case PICKED: return (Blame){PICKUP, open_pickup};
    default: break;
    }
    if (has(move, TESOROS_PAID)) return (Blame){MOVEMENT, true};
    bool pickup_unseen = wrong->logged->cell[PICKED] == CELL_LEFT_OUT && before->item[cell] && open_pickup;
    return pickup_unseen ? (Blame){PICKUP, true} : (Blame){WINNER};
}

static Blame blame(const Case *wrong) {
    if (wrong->kind == CASE_MOVE) return blame_move(wrong);
    const TesorosRules *rules = wrong->move.rules;
    const TesorosState *state = wrong->move.after;
    if (wrong->kind != CASE_RESULT)
        return (Blame){END, max_int(state->cell[0], state->cell[1]) + DIE_FACES < rules->length};
    bool bags_unseen = !(wrong->columns_seen & (BIT(PICKED) | BIT(WEALTH)));
    return (Blame){WINNER, bags_unseen || tesoros_mechanics.winner(rules, state) == NOBODY};
}

/* The rules make the arrival, on the cell that the row names. */
static bool follow(const Case *wrong, void *position) {
    const TesorosRules *rules = wrong->move.rules;
    const double *logged = wrong->logged->cell;
    TesorosState *state = position;
    int player = wrong->move.player;
    *state = *(const TesorosState *)wrong->move.before;
    if (wrong->column == COLUMN_PLAYER) {
        state->turn = (int)logged[COLUMN_PLAYER] - 1;
        return true;
    }
    if (!cell_is_between(logged[POSITION], 1, rules->length)) return false;
    int cell = (int)logged[POSITION];
    uint8_t *bag = state->bag[player].count;
    const Event *blocked = events_find(wrong->move.events, TESOROS_BLOCKED);
    if (blocked && blocked->to == cell && bag[ITEM_TREASURE] > 0) bag[ITEM_TREASURE]--;
    if (cell_is_between(logged[ITEM], ITEM_NONE, ITEM_KINDS)) state->item[cell] = (uint8_t)logged[ITEM];

    int item = state->item[cell], mood = cell_is_between(logged[MOOD], MOOD_SUPERHERO, MOOD_STRENGTH)
                                             ? (int)logged[MOOD]
                                             : MOOD_STRENGTH;
    bool told = cell_is_between(logged[PICKED], ITEM_NONE, ITEM_KINDS);
    if (told) state->item[cell] = ITEM_NONE;
    state->retreated = cell < state->cell[player];
    state->heading = cell;
    state->phase = STEP_SPIN;
    tesoros_mechanics.apply(rules, state, -1 - mood, NULL);
    if (told && logged[PICKED] == ITEM_NONE) state->item[cell] = (uint8_t)item;
    if (told && logged[PICKED] != ITEM_NONE) bag[(int)logged[PICKED]]++;
    return true;
}

static Finding conclude(const void *rules, const void *pool, int criterion, bool lenient, Text *why) {
    return criterion == LAYOUT ? corridors_conclude(rules, pool, lenient, why) : FINDING_HOLDS;
}

static double wealth_of(const void *rules, const int arguments[3]) {
    return (double)tesoros_double_wealth(rules, arguments[0], arguments[1], arguments[2]) / 2;
}

static const Misreading misreadings[] = {{TESOROS_OVERSHOOT, END, 0, 1},
                                         {TESOROS_PICKUP, PICKUP, PICKUP_FRESH, PICKUP_ANY},
                                         {TESOROS_RETREAT_FROM, MOVEMENT, 0, 1},
                                         {TESOROS_HALVES, WINNER, NOT_OURS}};

static const char *const functions[][2] = {
    {"asignarPosicionElementos",
     N_("gives three lists: the cells of the weapons, of the provisions and of the treasures")},
    {"LanzarDado", N_("gives a face of the die")},
    {"generarEstado", N_("gives -1, -2 or -3")},
    {"mostrarElemento", N_("takes a cell and those lists, and prints what lies there")},
    {"recogerElemento",
     N_("takes a state, a cell and the lists, and gives what is picked up: 1, 2, 3, or 0 for nothing")},
    {"mostrarMensaje", N_("takes a player, and prints their state and cell")},
    {"calcularRiqueza", N_("takes the numbers of weapons, provisions and treasures, and gives the wealth")},
    {NULL, NULL},
};

static const char *const choice_topics[] = {"tesoro", "treasure", "pag", "pay", "retroce", "retreat", NULL};

const Rubric tesoros_rubric = {
    .criteria = criteria,
    .criterion_count = CRITERIA,
    .fewest_games = 80,
    .most_games = 900,
    .players_criterion = NO_CRITERION,
    .chance_criterion = CHANCE,
    .choice_criterion = NO_CRITERION,
    .result_criterion = WINNER,
    .numbering_criterion = POSITIONS,
    .situations = situations,
    .situation_count = SITUATIONS,
    .shows = shows,
    .excused = excused,
    .blame = blame,
    .follow = follow,
    .misreadings = misreadings,
    .misreading_count = COUNT(misreadings),
    .gather = corridors_gather,
    .conclude = conclude,
    .functions = functions,
    .functions_criterion = FUNCTIONS,
    .formula = &(const Formula){"calcularRiqueza", WEALTH, WINNER, wealth_of},
    .inputs = N_("Enter, if it waits before a roll. s or n at random, if it asks whether to pay a treasure. "
                 "It need not ask anything."),
    .line_in_c = N_(
        "printf(\"@recreo %d %d %d %d %d %d %.1f\\n\", player, die, position, state, item, picked, wealth);"),
    .choice_topics = choice_topics,
};
