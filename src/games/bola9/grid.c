/* The table in characters, inside its frame: one to a cell, or spread out where there is room. */
#include "games/bola9/look.h"

#include "base/text/utf8.h"

#include <math.h>

/* From the grid's edge to the outermost cells of a table that has a rail as well as its frame. */
enum { RAIL_WIDTH = 4, RAIL_HEIGHT = 2, LARGEST_SCALE = 2 };

/* The table as it lies on a grid. */
typedef struct {
    Grid *grid;
    const BolaRules *rules;
    double scale; /* the same across and down, so that a diagonal stays one */
    bool railed;  /* there is room for a rail inside the frame */
} GridTable;

static GridPlace place_of(const GridTable *table, int cell) {
    int x = (int)lround(bola_x(cell) * table->scale);
    int y = (int)lround(bola_y(cell) * table->scale);
    return table->railed ? (GridPlace){RAIL_WIDTH + x, RAIL_HEIGHT + y} : (GridPlace){1 + x, 1 + y};
}

static GridTable start_table(Grid *grid, const Frame *frame) {
    double scale = fmin((frame->room.width - 2 * RAIL_WIDTH - 1.0) / (BOLA_WIDTH - 1),
                        (frame->room.height - 2 * RAIL_HEIGHT - 1.0) / (BOLA_HEIGHT - 1));
    GridTable table = {grid, frame->rules, fmax(1, fmin(scale, LARGEST_SCALE)), scale >= 1};
    GridPlace first = place_of(&table, 0);
    GridPlace last = place_of(&table, BOLA_CELLS - 1);
    grid_start_framed(grid, frame->room, first.x + last.x + 1, first.y + last.y + 1,
                      (Pen){INK_SAND, INK_WOOD_DEEP, false});
    return table;
}

static void draw_rail(const GridTable *table) {
    Grid *grid = table->grid;
    Pen wood = {INK_IVORY, INK_WOOD, false};
    grid_fill(grid, 1, 1, grid->width - 2, grid->height - 2, " ", wood);
    for (int x = 10; x < BOLA_WIDTH; x += 10) {
        grid_write(grid, place_of(table, x).x, 1, "·", wood);
        grid_write(grid, place_of(table, x).x, grid->height - 2, "·", wood);
    }
}

/* On a railed table a pocket is cut into the wood as well. */
static void draw_pocket(const GridTable *table, int cell) {
    GridPlace at = place_of(table, cell);
    int x = bola_x(cell), cut = table->railed;
    int left = at.x - cut * (x == 0 ? RAIL_WIDTH - 1 : 1);
    int right = at.x + cut * (x == BOLA_WIDTH - 1 ? RAIL_WIDTH - 1 : 1);
    int top = at.y - (bola_y(cell) == 0 ? cut : 0);
    grid_fill(table->grid, left, top, right - left + 1, 1 + cut, "█", (Pen){INK_BLACK, INK_FELT});
}

static void draw_table(const GridTable *table) {
    GridPlace first = place_of(table, 0);
    GridPlace last = place_of(table, BOLA_CELLS - 1);
    int margin = table->railed;
    if (table->railed) draw_rail(table);
    grid_fill(table->grid, first.x - margin, first.y, last.x - first.x + 1 + 2 * margin, last.y - first.y + 1,
              " ", (Pen){INK_BLACK, INK_FELT, false});
    for (int cell = 0; cell < BOLA_CELLS; cell++)
        if (bola_is_pocket(table->rules, cell)) draw_pocket(table, cell);
}

/* Marks a share of the way between two cells, and returns the place reached. With no mark it draws a line. */
static GridPlace draw_stretch(const GridTable *table, const int cells[2], double share, const char *mark,
                              Ink ink) {
    GridPlace from = place_of(table, cells[0]);
    GridPlace to = place_of(table, cells[1]);
    GridPlace at = from;
    int steps = abs(to.y - from.y);
    if (!mark) mark = sign_of(to.x - from.x) == sign_of(to.y - from.y) ? "╲" : "╱";
    for (int i = 1; i <= share * steps; i++) {
        at = (GridPlace){from.x + (to.x - from.x) * i / steps, from.y + sign_of(to.y - from.y) * i};
        if (i < steps || !bola_is_pocket(table->rules, cells[1]))
            grid_write(table->grid, at.x, at.y, mark, (Pen){.ink = ink});
    }
    return at;
}

/* Returns where the ball that was shot has got to. */
static GridPlace draw_trail(const GridTable *table, const Frame *frame) {
    GridPlace at = place_of(table, ((const BolaState *)frame->before)->at);
    for (int i = 0; i < frame_events_begun(frame); i++) {
        const Event *event = &frame->events->list[i];
        if (event->kind == BOLA_TRAVELLED)
            at = draw_stretch(table, (int[]){event->from, event->to}, frame->progress[i], "·",
                              frame->moving ? INK_WHITE : INK_FELT_LIGHT);
    }
    return at;
}

static void draw_aim(const GridTable *table, const Frame *frame, int direction) {
    BolaAim aim = bola_aim_of(frame, direction);
    bool hinted = direction == frame->hint;
    for (int i = 0; i < (hinted || frame->practice ? aim.count - 1 : 1); i++)
        draw_stretch(table, &aim.corners[i], 1, hinted ? "•" : NULL, bola_aim_ink(frame, direction));
}

/* An aim's key, where it ends; with a star if that is a pocket. Two that end together stand side by side. */
static void draw_ends(const GridTable *table, const Frame *frame) {
    GridPlace ends[BOLA_DIRECTIONS];
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        BolaAim aim = bola_aim_of(frame, direction);
        int last = aim.corners[aim.count - 1];
        int inward = bola_x(last) < BOLA_WIDTH / 2 ? 1 : -1;
        GridPlace at = ends[direction] = place_of(table, last);
        for (const GridPlace *other = ends; other < ends + direction; other++)
            if (other->y == at.y && abs(other->x - ends[direction].x) <= LARGEST_SCALE) at.x += 3 * inward;
        Pen pen = {INK_BLACK, bola_aim_ink(frame, direction), true};
        grid_write(table->grid, at.x, at.y, bola_choices[direction].key, pen);
        if (aim.pockets) grid_write(table->grid, at.x + inward, at.y, "★", pen);
    }
}

static void draw_aims(const GridTable *table, const Frame *frame) {
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++)
        if (direction != frame->hint) draw_aim(table, frame, direction);
    if (frame->hint != NO_ACTION) draw_aim(table, frame, frame->hint);
    if (frame->practice) draw_ends(table, frame);
}

/* A key that would fall on the frame slides along the cushion, since the frame may carry text. */
static void draw_keys(const GridTable *table, const Frame *frame, GridPlace ball) {
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        GridPlace at = {ball.x + bola_dx(direction), ball.y + bola_dy(direction)};
        if (at.y == 0 || at.y == table->grid->height - 1)
            at = (GridPlace){clamp_int(at.x + bola_dx(direction), 0, table->grid->width - 1), ball.y};
        bool plain = !frame->practice && frame->hint == NO_ACTION;
        Pen pen = {INK_BLACK, plain ? INK_GOLD : bola_aim_ink(frame, direction), direction == frame->hint};
        grid_write(table->grid, at.x, at.y, bola_choices[direction].key, pen);
    }
}

static void draw_ball(const GridTable *table, int ball, GridPlace at, bool in_play) {
    static const Ink inks[BOLA_BALLS] = {INK_YELLOW,    INK_BLUE,   INK_RED,   INK_PURPLE,     INK_ORANGE,
                                         INK_FELT_DEEP, INK_MAROON, INK_BLACK, INK_YELLOW_SOFT};
    Pen pen = {INK_WHITE, table->railed ? inks[ball] : INK_FELT_DEEP, false};
    if (pen.paper == INK_YELLOW || pen.paper == INK_ORANGE || pen.paper == INK_YELLOW_SOFT)
        pen.ink = INK_BLACK;
    if (in_play) pen = (Pen){INK_BLACK, INK_WHITE, true};
    const char *number = text_printf(TEXT(LANG_EN, TEXT_WORD), table->railed ? "(%d)" : "%d", ball + 1);
    grid_write(table->grid, at.x - table->railed, at.y, number, pen);
}

/* Whether a ball here would be too near those that are placed. Two numbers side by side would read as one.
 * The first is the ball in play, whose keys take the corners around it. */
static bool is_crowded(const GridTable *table, GridPlace at, const GridPlace placed[], int count) {
    int reach = 1 + table->railed;
    for (int i = 0; i < count; i++) {
        int across = abs(at.x - placed[i].x);
        int down = abs(at.y - placed[i].y);
        if (across > reach) continue;
        bool covers_key = i == 0 && down == 1 && (across > 0 || table->railed);
        if (down == 0 || covers_key) return true;
    }
    return false;
}

/* A waiting ball that is crowded moves along its row, by +1, -1, +2, -2 and so on, until it is clear. */
static void draw_waiting_balls(const GridTable *table, const BolaState *state) {
    GridPlace placed[BOLA_BALLS] = {place_of(table, state->at)};
    int count = 1;
    int left = place_of(table, 0).x;
    int right = place_of(table, BOLA_WIDTH - 1).x;
    for (int ball = state->ball + 1; ball < BOLA_BALLS; ball++) {
        GridPlace home = place_of(table, state->rack[ball]);
        GridPlace at = home;
        for (int tries = 1; is_crowded(table, at, placed, count); tries++)
            at.x = clamp_int(home.x + (tries % 2 ? (tries + 1) / 2 : -tries / 2), left, right);
        placed[count++] = at;
        draw_ball(table, ball, at, false);
    }
}

static bool is_bare(const Grid *grid, GridPlace at, int width) {
    for (int x = at.x; x < at.x + width; x++)
        if (grid->cells[at.y][x].pen.paper != INK_FELT) return false;
    return true;
}

/* On the rail; or, with none, on the row nearest the middle where it hides no ball. */
static void draw_bounces(const GridTable *table, const Frame *frame) {
    Grid *grid = table->grid;
    const char *bounces = bola_add_bounces(TEXT(frame->lang, TEXT_WORD), frame);
    if (!*bounces) return;
    int width = utf8_length(bounces) + 2;
    GridPlace at = {(grid->width - width) / 2, grid->height / 2};
    if (table->railed) at = (GridPlace){grid->width / 4 - width / 2, 1};
    for (int tries = 1; !table->railed && tries < BOLA_HEIGHT - 2 && !is_bare(grid, at, width); tries++)
        at.y += tries % 2 ? -tries : tries;
    grid_write(grid, at.x, at.y, text_printf(TEXT(LANG_EN, TEXT_WORD), " %s ", bounces),
               (Pen){INK_GOLD, INK_BLACK, false});
}

/* Those between the cushions that have no ball, and none of the keys around the ball in play. */
static void mark_bare_rows(const GridTable *table, const BolaState *state, int row_in_play) {
    Grid *grid = table->grid;
    for (int row = place_of(table, 0).y + 1; row < place_of(table, BOLA_CELLS - 1).y; row++)
        grid->is_bare_row[row] = abs(row - row_in_play) > 1;
    for (int ball = state->ball + 1; ball < BOLA_BALLS; ball++)
        grid->is_bare_row[place_of(table, state->rack[ball]).y] = false;
}

void bola_grid(const Frame *frame, Grid *grid) {
    const BolaState *state = frame_state(frame);
    GridTable table = start_table(grid, frame);
    draw_table(&table);
    GridPlace at = place_of(&table, state->at);
    if (frame->moving)
        at = draw_trail(&table, frame);
    else if (!frame->practice || !frame->asking)
        draw_trail(&table, frame);
    if (state->ball == BOLA_BALLS) return;

    if (frame->asking) draw_aims(&table, frame);
    draw_waiting_balls(&table, state);
    if (frame->asking) draw_keys(&table, frame, at);
    draw_ball(&table, state->ball, at, true);
    draw_bounces(&table, frame);
    mark_bare_rows(&table, state, at.y);
    grid->focus_row = at.y;
}
