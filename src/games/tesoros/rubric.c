/* How a program for Acumula-Tesoros is marked, by the assignment's own rubric: the criteria, and the
 * situations that each covers. */
#include "games/tesoros/corridors_seen.h"
#include "games/tesoros/rubric_readings.h"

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
     N_("A retreat, or paying a treasure, goes wrong."), .disturbed_by = BIT(PICKUP) | BIT(END)},
    {"pickup", N_("Picking up"), N_("An item is picked up exactly when the state and the cell allow it."),
     N_("An item is picked up when it should stay, or stays when it should be picked up."),
     .disturbed_by = BIT(LAYOUT) | BIT(CHANCE) | BIT(MOVEMENT)},
    {"end", N_("The end"), N_("The game ends when a player arrives exactly on the last cell."),
     N_("The game ends at the wrong time, or a roll past the end goes wrong.")},
    {"winner", N_("Wealth and the winner"),
     N_("Wealth follows the formula, and the richer player is named as the winner."),
     N_("The wealth is wrong, or the winner is not named rightly."),
     .disturbed_by = BIT(LAYOUT) | BIT(CHANCE) | BIT(MOVEMENT) | BIT(PICKUP)},
    {"functions", N_("The seven functions"), N_("The seven functions exist, and the program uses them."),
     N_("One of the seven functions is missing, or is never called.")},
    {"structure", N_("Structure"), N_("The program is clear and well organised."), .marking = SHOWN_NOTHING},
};

static const Situation situations[] = {
    {POSITIONS, 200, N_("a plain move forward")},
    {POSITIONS, 100, N_("a player's second move, or a later one")},
    {MOVEMENT, 5, N_("a move to a cell that only that player had visited")},
    {MOVEMENT, 30, N_("a retreat")},
    {MOVEMENT, 3, N_("a retreat that stops at cell 1")},
    {MOVEMENT, 3, N_("a treasure given up"), BIT(LAYOUT) | BIT(CHANCE) | BIT(PICKUP)},
    {PICKUP, 15, N_("an item picked up")},
    {PICKUP, 15, N_("an item left because of the state")},
    {PICKUP, 3, N_("an item on a visited cell"), BIT(MOVEMENT) | BIT(LAYOUT)},
    {PICKUP, 3, N_("a return to a cell whose item was picked up"), BIT(MOVEMENT)},
    {END, 10, N_("a roll past the end"), BIT(POSITIONS)},
    {END, 10, N_("an arrival on the last cell")},
    {WINNER, 5, N_("a win for the player who did not arrive")},
    {WINNER, 5, N_("a win for the player who arrived")},
    {WINNER, 2, N_("a draw")},
};
_Static_assert(COUNT(situations) == SITUATIONS, "one row for each situation");

static bool has_been_emptied(const Case *heard, int cell) {
    if (((const TesorosState *)heard->move.before)->item[cell] != ITEM_NONE) return false;
    for (const Row *row = heard->earlier; row < heard->earlier + heard->earlier_count; row++)
        if (row->cell[POSITION] == cell) return row->cell[ITEM] > ITEM_NONE || tesoros_row_picks(row);
    return false;
}

/* With neither optional column, a pickup shows only when somebody comes back to the cell. */
static unsigned shows_of_items(const Case *heard) {
    const TesorosState *before = heard->move.before, *after = heard->move.after;
    int cell = after->cell[heard->move.player];
    bool tells_pickups = tesoros_tells_pickups(heard),
         tells_mood = heard->logged->cell[MOOD] != CELL_LEFT_OUT;
    if (tesoros_happens(heard, TESOROS_LOST_MOVE)) return 0;
    bool shows_item = !tells_pickups && heard->logged->cell[ITEM] != CELL_LEFT_OUT;
    unsigned shown = 0;
    if (before->visitors[cell] && before->item[cell])
        shown = BIT(FINDS_VISITED) | (shows_item ? BIT(LEAVES) : 0);
    if (before->visitors[cell] && has_been_emptied(heard, cell))
        shown = BIT(FINDS_EMPTIED) | (shows_item ? BIT(TAKES) : 0);
    if (tells_pickups && tesoros_happens(heard, TESOROS_PICKED)) shown |= BIT(TAKES);
    if (tells_pickups && tells_mood && tesoros_happens(heard, TESOROS_WRONG_MOOD)) shown |= BIT(LEAVES);
    return shown;
}

static unsigned shows_of_travel(const Case *heard) {
    const TesorosState *before = heard->move.before, *after = heard->move.after;
    int cell = after->cell[heard->move.player];
    if (tesoros_happens(heard, TESOROS_LOST_MOVE) || tesoros_happens(heard, TESOROS_BOUNCED))
        return BIT(OVERSHOOTS);
    if (tesoros_happens(heard, TESOROS_RETREATED))
        return BIT(RETREATS) | (cell == 1 ? BIT(RETREATS_TO_START) : 0);
    if (tesoros_happens(heard, TESOROS_PAID)) return BIT(PAYS);
    return BIT(ADVANCES) | (before->visitors[cell] ? BIT(OWN_CELL) : 0);
}

/* Where nothing tells of each pickup, the wealth at the end shows them all. */
static unsigned shows_of_report(const Case *heard) {
    const TesorosState *state = heard->move.after;
    bool has_weapons = state->bag[0].count[ITEM_WEAPON] + state->bag[1].count[ITEM_WEAPON] > 0;
    return has_weapons && !tesoros_tells_pickups(heard) ? BIT(TAKES) | BIT(LEAVES) | BIT(FINDS_EMPTIED) : 0;
}

unsigned tesoros_shows(const Case *heard) {
    const Played *move = &heard->move;
    const TesorosRules *rules = move->rules;
    const TesorosState *after = move->after;
    if (heard->kind == CASE_REPORT) return shows_of_report(heard);
    if (heard->kind == CASE_RESULT) {
        int winner = tesoros_mechanics.winner(rules, after);
        if (winner == NOBODY) return BIT(TIES);
        return winner == move->player ? BIT(ARRIVER_WINS) : BIT(OTHER_WINS);
    }
    unsigned shown = shows_of_items(heard) | shows_of_travel(heard);
    if (case_movers_row(heard)) shown |= BIT(TURN_RETURNS);
    if (after->cell[move->player] == rules->length) shown |= BIT(ARRIVES);
    return shown;
}

static unsigned excused(const void *prepared, bool lenient) {
    const TesorosRules *rules = prepared;
    unsigned need_items = BIT(PAYS) | BIT(TAKES) | BIT(LEAVES) | BIT(FINDS_VISITED) | BIT(FINDS_EMPTIED) |
                          BIT(OTHER_WINS) | BIT(ARRIVER_WINS);
    return (rules->items == 0 ? need_items : 0) | (lenient ? BIT(TIES) : 0);
}

static Finding conclude(const void *rules, const void *pool, int criterion, bool lenient, Text *why) {
    if (criterion == PICKUP) return corridors_conclude_pickups(rules, pool, why);
    if (criterion == WINNER) return corridors_conclude_any_item(rules, pool, why);
    return criterion == LAYOUT ? corridors_conclude(rules, pool, lenient, why) : FINDING_HOLDS;
}

static double wealth_of(const void *rules, const int arguments[3]) {
    return (double)tesoros_double_wealth(rules, arguments[0], arguments[1], arguments[2]) / 2;
}

static const Misreading misreadings[] = {
    {TESOROS_OVERSHOOT, END, BIT(0) | BIT(1)},
    {TESOROS_PICKUP, PICKUP, BIT(PICKUP_FRESH) | BIT(PICKUP_FORWARD) | BIT(PICKUP_ANY)},
    {TESOROS_RETREAT_FROM, MOVEMENT, BIT(0) | BIT(1)},
    {TESOROS_HALVES, WINNER, BIT(0) | BIT(1)}};

enum { PLACES_ITEMS, ROLLS, DRAWS_MOOD, SHOWS_ITEM, PICKS_UP, SHOWS_PLAYER, GIVES_WEALTH };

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

static void lay_out(const void *prepared, const SeenLayout *layout, void *position) {
    const TesorosRules *rules = prepared;
    TesorosState *state = position;
    for (const Thing *item = layout->things; item < layout->things + layout->count; item++)
        if (item->at.x >= 1 && item->at.x <= rules->length) state->item[item->at.x] = (uint8_t)item->kind;
}

static double score(const void *rules, const void *state, int player) {
    return tesoros_wealth(rules, ((const TesorosState *)state)->bag[player]);
}

static const TextWatching text_watching = {
    .position_column = POSITION,
    .item_column = ITEM,
    .picked_column = PICKED,
    .length_option = TESOROS_LENGTH,
    .layout_function = PLACES_ITEMS,
    .die_function = ROLLS,
    .spin_function = DRAWS_MOOD,
    .showing_function = SHOWS_ITEM,
    .picking_function = PICKS_UP,
    .formula_function = GIVES_WEALTH,
};

const Rubric tesoros_rubric = {
    .criteria = criteria,
    .criterion_count = CRITERIA,
    .fewest_games = 80,
    .fewest_if_steered = 40,
    .most_games = 1200,
    .longest_game = 1100,
    .too_few_rounds = 12,
    .players_criterion = NO_CRITERION,
    .chance_criterion = CHANCE,
    .choice_criterion = MOVEMENT,
    .result_criterion = WINNER,
    .numbering_criterion = POSITIONS,
    .situations = situations,
    .situation_count = SITUATIONS,
    .shows = tesoros_shows,
    .excused = excused,
    .likelier_with_one_spin = BIT(TIES),
    .blame = tesoros_blame,
    .follow = tesoros_follow,
    .tell = tesoros_tell,
    .misreadings = misreadings,
    .misreading_count = COUNT(misreadings),
    .readings = tesoros_readings,
    .reading_count = READINGS,
    .amend = tesoros_amend,
    .gather = corridors_gather,
    .conclude = conclude,
    .explore = corridors_explore,
    .functions = functions,
    .functions_criterion = FUNCTIONS,
    .formula = &(const Formula){"calcularRiqueza", WEALTH, WINNER, wealth_of},
    .watching = {.text = &text_watching, .lay_out = lay_out, .score = score},
    .inputs = N_("Enter, if it waits before a roll. s or n at random, if it asks whether to pay a treasure. "
                 "It need not ask anything."),
    .line_in_c = N_(
        "printf(\"@recreo %d %d %d %d %d %d %.1f\\n\", player, die, position, state, item, picked, wealth);"),
    .choice_topics = choice_topics,
};
