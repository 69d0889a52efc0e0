/* Play on the table: trails, aims and balls; and each player's tray, below it or beside it. */
#include "games/bola9/spots.h"

#include <math.h>

enum { TRAY_BREADTH = 88, UPRIGHT_TRAY_BREADTH = 58, TRAY_GAP = 14 };

static Point point_of(const Table *table, int cell) {
    return bola_point(table, bola_x(cell), bola_y(cell));
}

/* Returns where the ball that was shot has got to. */
static Point draw_trail(Scene *scene, const Table *table, const Frame *frame) {
    Point path[MAX_EVENTS + 1] = {point_of(table, ((const BolaState *)frame->before)->at)};
    int count = 1;
    for (int i = 0; i < frame->events->count && frame->progress[i] > 0; i++) {
        const Event *event = &frame->events->list[i];
        if (event->kind == BOLA_TRAVELLED && event->value > 0)
            path[count++] =
                point_between(point_of(table, event->from), point_of(table, event->to), frame->progress[i]);
    }
    if (frame->still || count == 1) return path[count - 1];
    Paint paint = faded(stroked(INK_FELT_LIGHT, 5), frame->moving ? 0.35 : 0.72);
    scene_line(scene, path, count, paint);
    scene_circle(scene, path[0], 7, faded(stroked(INK_FELT_LIGHT, 3), paint.fade));
    return path[count - 1];
}

static void draw_hint(Scene *scene, const Table *table, const Frame *frame, int cell) {
    Events shot = {0};
    Point path[MAX_EVENTS + 1] = {point_of(table, cell)};
    bola_trace(frame->rules, cell, frame->hint, &shot);
    for (int i = 0; i < shot.count; i++) path[i + 1] = point_of(table, shot.list[i].to);
    scene_line(scene, path, shot.count + 1, stroked(INK_GOLD, 4));
    scene_circle(scene, path[shot.count], 11, stroked(INK_GOLD, 4));
}

static void draw_sightlines(Scene *scene, const Table *table, const Frame *frame, int cell) {
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        Events shot = {0};
        bola_trace(frame->rules, cell, direction, &shot);
        figure_dots(scene, point_of(table, cell), point_of(table, shot.list[0].to), table->upright ? 3 : 2,
                    faded(filled(INK_WHITE), 0.2));
    }
    if (frame->hint != NO_ACTION) draw_hint(scene, table, frame, cell);
}

/* A key cap with its arrow; or, where there are no keys, an arrow along the shot. */
static void draw_aim(Scene *scene, const Table *table, const Frame *frame, Point ball, int direction) {
    Pose aim = bola_aim(table, ball, direction);
    Point at = aim.centre;
    Ink paper = direction == frame->hint ? INK_GOLD : INK_WHITE;
    bool touch = frame->input == INPUT_TOUCH;
    Box cap = box_around(at, BOLA_AIM_SIZE, BOLA_AIM_SIZE);
    scene_box(scene, box_moved(cap, 0, 3), touch ? 15 : 7, filled(touch ? INK_FELT_DEEP : INK_STEEL));
    scene_box(scene, cap, touch ? 15 : 7, filled(paper));
    figure_arrow(scene, (Pose){at, aim.radius, touch ? aim.angle : (direction - 1) * M_PI_2},
                 stroked(INK_NIGHT, 2.8));
    Point corner = point_moved(ball, copysign(BOLA_RAIL, at.x - ball.x), copysign(BOLA_RAIL, at.y - ball.y));
    scene_target(scene, box_inset(box_between(ball, corner), 1, 1), direction);
}

static void draw_ball_in_play(Scene *scene, const Frame *frame, Point at, double radius) {
    const BolaState *state = frame_state(frame);
    const Event *pocketed = frame->moving ? events_find(frame->events, BOLA_POCKETED) : NULL;
    double sunk = pocketed ? frame->progress[pocketed - frame->events->list] : 0;
    if (sunk > 0)
        figure_star(scene, (Pose){at, 22 + 26 * sunk, sunk}, 10, 0.66, faded(filled(INK_GOLD), sunk * sunk));
    if (!frame->still && !frame->moving && frame->next.kind != STEP_OVER)
        scene_circle(scene, at, radius + 4.5, stroked(INK_WHITE, 3));
    bola_draw_ball(scene, state->ball, at, radius * (1 - 0.8 * sunk), frame->least_type);
}

/* A thread leads from a ball that stands aside to the cell that it is on. */
static void draw_thread(Scene *scene, const Spot *spot) {
    if (spot->cell.x == spot->centre.x && spot->cell.y == spot->centre.y) return;
    figure_segment(scene, spot->cell, spot->centre, stroked(INK_WHITE, 2));
    scene_circle(scene, spot->cell, 3, filled(INK_WHITE));
}

static void draw_play(Scene *scene, const Table *table, const Frame *frame) {
    const BolaState *state = frame_state(frame);
    Point rolled_to = draw_trail(scene, table, frame);
    if (state->ball == BOLA_BALLS) return;
    Spot spots[BOLA_BALLS];
    bola_find_spots(table, frame, spots);
    Point at = frame->moving ? rolled_to : spots[state->ball].centre;
    if (frame->asking) draw_sightlines(scene, table, frame, state->at);
    for (int ball = state->ball + frame->moving; ball < BOLA_BALLS; ball++) draw_thread(scene, &spots[ball]);
    for (int ball = BOLA_BALLS - 1; ball > state->ball; ball--)
        bola_draw_ball(scene, ball, spots[ball].centre, spots[ball].radius, frame->least_type);
    draw_ball_in_play(scene, frame, at, spots[state->ball].radius);
    for (int direction = 0; frame->asking && direction < BOLA_DIRECTIONS; direction++)
        draw_aim(scene, table, frame, at, direction);
}

/* A hollow for each of the nine balls, from `first` to `last`. */
static void draw_hollows(Scene *scene, const Frame *frame, int player, Point first, Point last,
                         double radius) {
    const BolaState *state = frame_state(frame);
    radius = bola_legible_radius(frame, radius);
    for (int i = 0; i < BOLA_BALLS; i++) {
        Point at = point_between(first, last, (double)i / (BOLA_BALLS - 1));
        bool full = i < state->pocketed[player];
        scene_circle(scene, at, full ? radius + 2.5 : radius / 2, filled(full ? INK_STONE : INK_DUSK));
        if (full) bola_draw_ball(scene, state->balls[player][i], at, radius, frame->least_type);
    }
}

static void draw_tray(Scene *scene, const Frame *frame, int player) {
    const BolaState *state = frame_state(frame);
    bool active = !frame->still && state->turn == player && (frame->moving || frame->next.kind != STEP_OVER);
    Paint paint = outlined(INK_NIGHT, active ? INK_GOLD : INK_NIGHT, 4);
    if (frame->upright) {
        Point top = {player ? scene->width - UPRIGHT_TRAY_BREADTH / 2.0 : UPRIGHT_TRAY_BREADTH / 2.0, 200};
        scene_box(scene, box_around(point_moved(top, 0, 235), UPRIGHT_TRAY_BREADTH - 4, 536), 27, paint);
        figure_piece(scene, player, top, 17);
        draw_hollows(scene, frame, player, point_moved(top, 0, 58), point_moved(top, 0, 472), 21);
        return;
    }
    double width = (scene->width - TRAY_GAP) / 2;
    Box tray = box_inset(
        (Box){player * (width + TRAY_GAP), scene->height - TRAY_BREADTH, width, TRAY_BREADTH}, 2, 2);
    scene_box(scene, tray, 18, paint);
    figure_piece(scene, player, (Point){tray.x + 32, tray.y + 22}, 10);
    scene_text(scene, (Box){tray.x + 54, tray.y + 9, tray.width - 70, 26}, frame->names[player],
               (Type){.ink = INK_WHITE, .size = 18, .bold = true, .align = ALIGN_LEFT});
    draw_hollows(scene, frame, player, (Point){tray.x + 32, tray.y + 58},
                 (Point){tray.x + tray.width - 32, tray.y + 58}, 16);
}

void bola_scene(const Frame *frame, Scene *scene) {
    double beside = frame->upright ? UPRIGHT_TRAY_BREADTH + 6 : 0,
           below = frame->upright ? 0 : TRAY_GAP + TRAY_BREADTH;
    Table table = bola_table_at((Point){beside, 0}, frame->upright);
    Box whole = box_inset(table.cells, -BOLA_RAIL, -BOLA_RAIL);
    scene_start(scene, whole.width + 2 * beside, whole.height + below);
    bola_draw_table(scene, &table, frame);
    for (int player = 0; player < BOLA_PLAYERS; player++) draw_tray(scene, frame, player);
    draw_play(scene, &table, frame);
}
