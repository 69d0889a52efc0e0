/* The table in characters, one to a cell, inside its frame. */
#include "games/bola9/bola9.h"

int bola_duration(const Event *event) {
    if (event->kind == BOLA_TRAVELLED) return 24 * event->value;
    return event->kind == BOLA_SHOT ? 120 : 450;
}

static void write_at(Grid *grid, int cell, const char *text, Pen pen) {
    grid_write(grid, bola_x(cell) + 1, bola_y(cell) + 1, text, pen);
}

static void draw_table(Grid *grid, const BolaRules *rules) {
    grid_start_framed(grid, BOLA_WIDTH + 2, BOLA_HEIGHT + 2, (Pen){INK_SAND, INK_WOOD_DEEP, false});
    for (int cell = 0; cell < BOLA_CELLS; cell++)
        write_at(grid, cell, bola_is_pocket(rules, cell) ? "█" : " ", (Pen){INK_BLACK, INK_FELT, false});
}

/* Marks the first `cells` of a stretch, and returns the last one reached. With no mark it draws a line. */
static int draw_stretch(Grid *grid, const BolaRules *rules, const Event *stretch, int cells, const char *mark,
                        Ink ink) {
    int dx = sign_of(bola_x(stretch->to) - bola_x(stretch->from));
    int dy = sign_of(bola_y(stretch->to) - bola_y(stretch->from));
    if (!mark) mark = dx == dy ? "╲" : "╱";
    int cell = stretch->from;
    for (int i = 0; i < cells; i++) {
        cell += bola_cell(dx, dy);
        if (!bola_is_pocket(rules, cell)) write_at(grid, cell, mark, (Pen){.ink = ink});
    }
    return cell;
}

/* Returns where the ball that was shot has got to. */
static int draw_trail(Grid *grid, const Frame *frame) {
    int cell = ((const BolaState *)frame->before)->at;
    for (int i = 0; i < frame->events->count && frame->progress[i] > 0; i++) {
        const Event *event = &frame->events->list[i];
        if (event->kind != BOLA_TRAVELLED) continue;
        int cells = (int)(frame->progress[i] * event->value);
        cell =
            draw_stretch(grid, frame->rules, event, cells, "·", frame->moving ? INK_WHITE : INK_FELT_LIGHT);
    }
    return cell;
}

static void draw_aims(Grid *grid, const Frame *frame, int cell) {
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        Events path = {0};
        bola_trace(frame->rules, cell, direction, &path);
        draw_stretch(grid, frame->rules, &path.list[0], path.list[0].value, NULL, INK_WHITE);
    }
    if (frame->hint == NO_ACTION) return;
    Events path = {0};
    bola_trace(frame->rules, cell, frame->hint, &path);
    for (int i = 0; i < path.count; i++)
        draw_stretch(grid, frame->rules, &path.list[i], path.list[i].value, "•", INK_GOLD);
}

/* A key that would fall on the frame slides along the cushion, since the frame may carry text. */
static void draw_keys(Grid *grid, int cell) {
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        int x = bola_x(cell) + bola_dx(direction), y = bola_y(cell) + bola_dy(direction);
        if (y < 0 || y >= BOLA_HEIGHT) {
            x = clamp_int(x + bola_dx(direction), -1, BOLA_WIDTH);
            y = bola_y(cell);
        }
        grid_write(grid, x + 1, y + 1, bola_choices[direction].key, (Pen){INK_BLACK, INK_GOLD, false});
    }
}

static void draw_ball(Grid *grid, int ball, int cell, Pen pen) {
    write_at(grid, cell, (char[]){(char)('1' + ball), '\0'}, pen);
}

/* Two numbers side by side would read as one, and the keys take the corners round the ball in play. */
static bool is_crowded(int cell, const int placed[], int count) {
    for (int i = 0; i < count; i++) {
        int across = abs(bola_x(cell) - bola_x(placed[i])), down = abs(bola_y(cell) - bola_y(placed[i]));
        if ((across <= 1 && down == 0) || (i == 0 && across == 1 && down == 1)) return true;
    }
    return false;
}

/* A ball that waits its turn steps along its row until it is clear of the others. */
static void draw_waiting_balls(Grid *grid, const BolaState *state) {
    int placed[BOLA_BALLS] = {state->at}, count = 1;
    for (int ball = state->ball + 1; ball < BOLA_BALLS; ball++) {
        int home = state->rack[ball], cell = home;
        for (int tries = 1; is_crowded(cell, placed, count); tries++) {
            int aside = tries % 2 ? (tries + 1) / 2 : -tries / 2;
            cell = bola_cell(clamp_int(bola_x(home) + aside, 0, BOLA_WIDTH - 1), bola_y(home));
        }
        placed[count++] = cell;
        draw_ball(grid, ball, cell, (Pen){INK_WHITE, INK_FELT_DEEP, false});
    }
}

void bola_grid(const Frame *frame, Grid *grid) {
    const BolaState *state = frame_state(frame);
    draw_table(grid, frame->rules);
    int rolled_to = draw_trail(grid, frame), cell = frame->moving ? rolled_to : state->at;
    if (state->ball == BOLA_BALLS) return;

    if (frame->asking) draw_aims(grid, frame, cell);
    draw_waiting_balls(grid, state);
    if (frame->asking) draw_keys(grid, cell);
    draw_ball(grid, state->ball, cell, (Pen){INK_BLACK, INK_WHITE, true});
    grid->focus_row = bola_y(cell) + 1;
}
