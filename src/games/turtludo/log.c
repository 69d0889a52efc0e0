/* TurtLudo's log. */
#include "games/turtludo/columns.h"
#include "games/turtludo/turtludo.h"

static const Column columns[COLUMNS] = {
    [COLUMN_PLAYER] = PLAYER_COLUMN,
    [DIE] = DIE_COLUMN,
    [POSITION] = {WORDS("position", "posicion", "pos", "casilla"), .numbers_cells = true},
    [X] = {WORDS("x", "x"), .optional = true},
    [Y] = {WORDS("y", "y"), .optional = true},
};

static void write_row(const Played *move, Row *row) {
    int player = move->player;
    int step = ((const LudoState *)move->after)->step[player];
    LudoPlace place = ludo_turned(((const LudoRules *)move->rules)->track[step], player);
    row->cell[POSITION] = step;
    row->cell[X] = place.x * LUDO_CELL_UNITS;
    row->cell[Y] = place.y * LUDO_CELL_UNITS;
}

static void explain(const Frame *move, int player, int column, Text *text) {
    const LudoRules *rules = move->rules;
    Row row;
    write_row(&(Played){rules, .after = move->after, .player = player}, &row);
    if (column == COLUMN_PLAYER && rules->six_repeats)
        say(text, "Players take turns in order, and only a 6 earns another roll.");
    else if (column == COLUMN_PLAYER)
        say(text, "The turn passes after every roll, a 6 included.");
    else if (column != POSITION)
        say(text, "This player's step %g lies at (%g,%g).", row.cell[POSITION], row.cell[X], row.cell[Y]);
    else if (events_find(move->events, LUDO_BOUNCED))
        say(text, "The goal, step %d, takes an exact roll: what is left over is walked backwards.",
            rules->goal);
}

const LogFormat ludo_log = {
    .columns = columns,
    .column_count = COLUMNS,
    .mark = N_("print(\"@recreo\", player, die, position)"),
    .legend = N_("Players are 1 red, 2 blue, 3 yellow and 4 green. The position is the step after the move, "
                 "counted from that player's own start, which is step 0. The piece's x and y on the board "
                 "may take its place. For example: @recreo 2 5 5"),
    .write = write_row,
    .substitutes = BIT(X) | BIT(Y),
    .replaceable = BIT(POSITION),
    .explain = explain,
};
