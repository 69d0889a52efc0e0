/* Bola 9's log. */
#include "games/bola9/bola9.h"
#include "games/bola9/columns.h"

static const Code answers[] = {
    {0, WORDS("no", "false", "falso", "n")},
    {1, WORDS("yes", "si", "true", "verdadero", "s")},
    {0},
};

static const Column columns[COLUMNS] = {
    [COLUMN_PLAYER] = PLAYER_COLUMN,
    [BALL] = {WORDS("ball", "bola"), .story_stops_at = BIT(BOLA_SHOT)},
    [FROM_X] = {WORDS("from_x", "desde_x"), .numbers_cells = true, .story_stops_at = BIT(BOLA_SHOT)},
    [FROM_Y] = {WORDS("from_y", "desde_y"), .numbers_cells = true, .story_stops_at = BIT(BOLA_SHOT)},
    [DIRECTION] = {WORDS("direction", "direccion"), HOLDS_CHOICE},
    [X] = {WORDS("x", "x"), .numbers_cells = true},
    [Y] = {WORDS("y", "y"), .numbers_cells = true},
    [POCKETED] = {WORDS("pocketed", "entronada"), .codes = answers},
};

static void write_row(const Played *move, Row *row) {
    int player = move->player;
    const BolaState *before = move->before, *after = move->after;
    int end = move->events->list[move->events->count - 1].to;
    row->cell[BALL] = before->ball + 1;
    div_t from = div(before->at, bola_row_length(move->rules)), to = div(end, bola_row_length(move->rules));
    row->cell[FROM_X] = from.rem;
    row->cell[FROM_Y] = from.quot;
    row->cell[X] = to.rem;
    row->cell[Y] = to.quot;
    row->cell[POCKETED] = after->pocketed[player] - before->pocketed[player];
}

static void skip_layout(void *state) {
    ((BolaState *)state)->placed = BOLA_BALLS;
}

/* A ball's first shot shows where it starts, and only then do the rules place it. Until then its start is
 * cell 0, where no ball can start. */
static int learn(const void *rules, void *position, LayoutCounts *layout_counts, const Row *logged,
                 Text *why) {
    BolaState *state = position;
    (void)layout_counts;
    if (state->rack[state->ball] != 0) return NO_COLUMN;
    int x = (int)logged->cell[FROM_X];
    int y = (int)logged->cell[FROM_Y];
    if (((const BolaRules *)rules)->given) {
        if (x >= 0) state->at = y * BOLA_WIDEST + x;
        return NO_COLUMN;
    }
    int action = bola_layout_action(x, y);
    if (action == NO_ACTION) {
        say(why,
            "Ball %d cannot start there. Balls start off the edge, with x from 1 to %d and y from 1 to %d.",
            state->ball + 1, BOLA_WIDTH - 2, BOLA_HEIGHT - 2);
        if (bola_layout_action(x, 1) == NO_ACTION) return FROM_X;
        state->at = bola_cell(x, 1); /* so that x is not blamed */
        return FROM_Y;
    }
    state->placed = state->ball;
    bola_mechanics.apply(rules, state, action, NULL);
    bool taken = state->placed == state->ball;
    skip_layout(state);
    if (!taken) return NO_COLUMN;
    say(why, "Ball %d cannot start at (%d,%d), where an earlier ball started.", state->ball + 1, x, y);
    return FROM_X;
}

static void explain_path(const Frame *move, Text *text) {
    Text *path = TEXT(text->lang, TEXT_LINE);
    for (int i = 0; i < move->events->count - 1; i++) {
        int cell = move->events->list[i].to;
        text_printf(text_then(path, " → "), "(%d,%d)", bola_x(cell), bola_y(cell));
    }
    say(text, "Its path is %s. A ball stops in a pocket, or else on bounce %d.", path->chars,
        bola_bounces(move->rules, move->before));
    if (move->events->list[1].from == move->events->list[1].to)
        say(text_then(text, " "), "A shot into the cushion that it touches is a bounce too.");
}

static void explain(const Frame *move, int player, int column, Text *text) {
    const BolaState *before = move->before;
    (void)player;
    if (column == COLUMN_PLAYER)
        say(text, "The turn passes after every shot, pocketed or not.");
    else if (column == BALL)
        say(text, "The ball to shoot is always the lowest on the table.");
    else if (column < DIRECTION)
        say(text, "Ball %d lies at (%d,%d), and is shot from there.", before->ball + 1, bola_x(before->at),
            bola_y(before->at));
    else
        explain_path(move, text);
}

const LogFormat bola_log = {
    .columns = columns,
    .column_count = COLUMNS,
    .mark = N_("print(\"@recreo\", player, ball, from_x, from_y, direction, x, y, pocketed)"),
    .legend = N_("Players are 1 and 2, and balls 1 to 9. Cells count from (0,0) at the top left, with y "
                 "downward. The direction is one of the words up, right, down and left; x and y are where "
                 "the ball ends; and pocketed is 1 or 0. For example: @recreo 1 1 10 5 right 62 19 0"),
    .write = write_row,
    .features = {{BOLA_STOPPED, N_("a miss")}, {BOLA_POCKETED, N_("a pocketed ball")}},
    .skip_layout = skip_layout,
    .learn = learn,
    .explain = explain,
};
