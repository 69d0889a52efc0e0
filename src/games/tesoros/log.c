/* Acumula-Tesoros' log. */
#include "games/tesoros/columns.h"
#include "games/tesoros/tesoros.h"

static const Code moods[] = {
    {MOOD_STRENGTH, WORDS("strength", "fortaleza", "fuerza")},
    {MOOD_HUNGER, WORDS("hunger", "hambre")},
    {MOOD_SUPERHERO, WORDS("superhero", "superheroe", "hero", "heroe")},
    {0},
};

/* "Yes" can only answer whether something was picked up, so the column of items uses this list from its
 * second entry on. */
static const Code pickings[] = {
    {CELL_NOT_ZERO, WORDS("yes", "si", "true", "verdadero")},
    {ITEM_NONE, WORDS("nothing", "nada", "none", "ninguno", "empty", "vacio", "no", "false", "falso", "-")},
    {ITEM_WEAPON, WORDS("weapons", "armas", "weapon", "arma")},
    {ITEM_PROVISION,
     WORDS("provisions", "viveres", "provision", "viver", "vivere", "supplies", "supply", "food", "comida")},
    {ITEM_TREASURE, WORDS("treasures", "tesoros", "treasure", "tesoro")},
    {0},
};

static const Column columns[COLUMNS] = {
    [COLUMN_PLAYER] = PLAYER_COLUMN,
    [DIE] = DIE_COLUMN,
    [POSITION] = {WORDS("position", "posicion", "pos", "casilla"), .numbers_cells = true,
                  .story_stops_at = BIT(TESOROS_ARRIVED)},
    [MOOD] = {WORDS("state", "estado"), HOLDS_SPIN, .codes = moods},
    [ITEM] = {WORDS("item", "elemento"), .codes = pickings + 1, .story_stops_at = BIT(TESOROS_ARRIVED)},
    [PICKED] = {WORDS("picked", "recogido"), .codes = pickings, .optional = true},
    [WEALTH] = {WORDS("wealth", "riqueza"), .optional = true, .decimals = 1},
};

static void write_row(const Played *move, Row *row) {
    int player = move->player;
    const TesorosState *before = move->before, *after = move->after;
    const Event *picked = events_find(move->events, TESOROS_PICKED);
    row->cell[POSITION] = after->cell[player];
    row->cell[PICKED] = picked ? picked->value : ITEM_NONE;
    row->cell[WEALTH] = tesoros_wealth(move->rules, after->bag[player]);
    if (events_find(move->events, TESOROS_LOST_MOVE)) return;
    row->cell[ITEM] = before->item[after->cell[player]];
}

static void skip_layout(void *state) {
    ((TesorosState *)state)->phase = STEP_DIE;
}

/* A cell is known once somebody has arrived on it. `layout_counts` counts the known cells by what they first
 * held, since a corridor has only so many of each item, and only so many empty cells. */
static int learn(const void *prepared, void *position, LayoutCounts *layout_counts, const Row *logged,
                 Text *why) {
    const TesorosRules *rules = prepared;
    TesorosState *state = position;
    int cell = (int)logged->cell[POSITION];
    int item = (int)logged->cell[ITEM];
    if (!cell_is_between(logged->cell[POSITION], 1, rules->length) || state->visitors[cell] ||
        !cell_is_between(logged->cell[ITEM], ITEM_NONE, ITEM_KINDS))
        return NO_COLUMN;
    state->item[cell] = (uint8_t)item;
    int room = item == ITEM_NONE ? rules->length - 1 - ITEM_KINDS * rules->items : rules->items;
    layout_counts->count[item]++;
    if (layout_counts->count[item] <= room) return NO_COLUMN;
    if (item == ITEM_NONE)
        say(why,
            "Cell %d cannot be empty too: that leaves no room in the corridor for %d items of each kind.",
            cell, rules->items);
    else
        say(why,
            "With cell %d, the cells that hold %s come to %d, but the corridor has only %d of each kind.",
            cell, tesoros_item_name((Item)item, why->lang), room + 1, room);
    return ITEM;
}

static void explain_position(const Frame *move, int player, Text *text) {
    const Event *blocked = events_find(move->events, TESOROS_BLOCKED);
    TesorosState state = *(const TesorosState *)move->before;
    if (!blocked) {
        if (!events_find(move->events, TESOROS_LOST_MOVE))
            say(text, "The other player has not visited that cell, so there is no retreat.");
        return;
    }
    state.heading = blocked->to;
    if (state.bag[player].count[ITEM_TREASURE] == 0)
        say(text, "Staying on %d costs a treasure, and this player has none.", blocked->to);
    else
        say(text, "The only choices are to pay a treasure and stay on %d, or to retreat to %d.", blocked->to,
            tesoros_retreat_cell(move->rules, &state));
}

static void explain(const Frame *move, int player, int column, Text *text) {
    const TesorosState *after = move->after;
    int cell = after->cell[player];
    if (column == COLUMN_PLAYER) say(text, "Turns alternate, and a lost move has its row too.");
    if (column == POSITION) explain_position(move, player, text);
    if (column == ITEM && cell == 1) say(text, "No item ever lies on cell 1.");
    if (column == ITEM && cell != 1)
        say(text,
            "An earlier row showed cell %d. An item stays where it is until it is picked up, and then is "
            "gone.",
            cell);
    if (column != WEALTH) return;
    say(text, "This player's bag: ");
    Text *wealth = TEXT(text->lang, TEXT_LINE);
    tesoros_story.report(move, player, text, wealth);
    text_printf(text, " %s.", wealth->chars);
}

const LogFormat tesoros_log = {
    .columns = columns,
    .column_count = COLUMNS,
    .mark = N_("print(\"@recreo\", player, die, position, state, item, picked, wealth)"),
    .legend =
        N_("Players are 1 and 2. The position is the cell after the move; both start on cell 1. The state is "
           "-1, -2 or -3. The item is what lay on that cell before any pickup, and picked is what was taken: "
           "0 nothing, 1 a weapon, 2 provisions or 3 a treasure. A lost move has its line too, with any "
           "state and item. Picked and wealth may be left out. For example: @recreo 1 5 6 -1 1 1 150"),
    .write = write_row,
    .features = {{TESOROS_PAID, N_("a treasure given up")}, {TESOROS_PICKED, N_("an item picked up")}},
    .skip_layout = skip_layout,
    .learn = learn,
    .explain = explain,
};
