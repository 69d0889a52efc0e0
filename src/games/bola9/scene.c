/* Play on the table: trails, aims and balls; and, in a picture, which has no panel to give the score, each
 * player's tray. */
#include "games/bola9/aims.h"
#include "games/bola9/ball_places.h"
#include "games/bola9/look.h"

enum { TRAY_HEIGHT = 88, TRAY_GAP = 14 };

/* Returns where the ball that was shot has got to. */
static Point draw_trail(Scene *scene, const PoolTable *table, const Frame *frame) {
    Point path[MAX_EVENTS + 1] = {bola_cell_point(table, ((const BolaState *)frame->before)->at)};
    int count = 1;
    for (int i = 0; i < frame_events_begun(frame); i++) {
        const Event *event = &frame->events->list[i];
        if (event->kind == BOLA_TRAVELLED && event->from != event->to)
            path[count++] = point_between(bola_cell_point(table, event->from),
                                          bola_cell_point(table, event->to), frame->progress[i]);
    }
    if (frame->still || count == 1 || (frame->practice && frame->asking)) return path[count - 1];
    Paint paint = faded(stroked(INK_FELT_LIGHT, 5), frame->moving ? 0.35 : 0.72);
    scene_line(scene, path, count, paint);
    scene_circle(scene, path[0], 7, faded(stroked(INK_FELT_LIGHT, 3), paint.fade));
    return path[count - 1];
}

/* Printed on the cloth, so that it hides nothing and can be large. */
static void draw_bounces(Scene *scene, const PoolTable *table, const Frame *frame) {
    enum { SIZE = 46 };
    const char *bounces = bola_add_bounces(TEXT(frame->lang, TEXT_WORD), frame);
    scene_text(scene, box_around(box_centre(table->cells), table->cells.width, SIZE), bounces,
               (TextStyle){.ink = INK_FELT_LIGHT, .size = SIZE, .bold = true, .fade = 0.45});
}

static void draw_ball_in_play(Scene *scene, const Frame *frame, Point at, double radius) {
    const BolaState *state = frame_state(frame);
    const Event *pocketed = frame->moving ? events_find(frame->events, BOLA_POCKETED) : NULL;
    double sunk = frame_progress(frame, pocketed);
    if (sunk > 0)
        figure_star(scene, (Pose){at, 22 + 26 * sunk, sunk}, 10, 0.66, faded(filled(INK_GOLD), sunk * sunk));
    if (!frame->still && !frame->moving && frame->next.kind != STEP_OVER)
        scene_circle(scene, at, radius + 4.5, stroked(INK_WHITE, 3));
    bola_draw_ball(scene, state->ball, at, radius * (1 - 0.8 * sunk), frame->least_type);
}

/* A thread leads from a ball that stands aside to the cell that it is on. */
static void draw_thread(Scene *scene, const BallPlace *place) {
    if (place->cell.x == place->centre.x && place->cell.y == place->centre.y) return;
    figure_segment(scene, place->cell, place->centre, stroked(INK_WHITE, 2));
    scene_circle(scene, place->cell, 3, filled(INK_WHITE));
}

static void draw_play(Scene *scene, const PoolTable *table, const Frame *frame) {
    const BolaState *state = frame_state(frame);
    Point rolled_to = draw_trail(scene, table, frame);
    if (state->ball == BOLA_BALLS) return;
    BallPlace places[BOLA_BALLS];
    bola_place_balls(table, frame, places);
    Point at = frame->moving ? rolled_to : places[state->ball].centre;
    if (frame->asking) bola_draw_paths(scene, table, frame);
    for (int ball = state->ball + frame->moving; ball < BOLA_BALLS; ball++) draw_thread(scene, &places[ball]);
    for (int ball = BOLA_BALLS - 1; ball > state->ball; ball--)
        bola_draw_ball(scene, ball, places[ball].centre, places[ball].radius, frame->least_type);
    draw_ball_in_play(scene, frame, at, places[state->ball].radius);
    if (frame->asking) bola_draw_keys(scene, table, frame, at);
}

/* A player's name, over a hollow for each of the nine balls. */
static void draw_tray(Scene *scene, const Frame *frame, int player) {
    double width = (scene->width - TRAY_GAP) / 2;
    Box tray = {player * (width + TRAY_GAP), scene->height - TRAY_HEIGHT, width, TRAY_HEIGHT};
    scene_box(scene, tray, 20, filled(INK_NIGHT));
    figure_piece(scene, player, (Point){tray.x + 34, tray.y + 24}, 10);
    scene_text(scene, (Box){tray.x + 56, tray.y + 11, tray.width - 74, 26}, frame->names[player],
               (TextStyle){.ink = INK_WHITE, .size = 18, .bold = true, .align = ALIGN_LEFT});
    const BolaState *state = frame_state(frame);
    Point first = {tray.x + 34, tray.y + 60};
    Point last = {tray.x + tray.width - 34, tray.y + 60};
    double radius = bola_legible_radius(frame, 16);
    for (int i = 0; i < BOLA_BALLS; i++) {
        Point at = point_between(first, last, (double)i / (BOLA_BALLS - 1));
        bool full = i < state->pocketed[player];
        scene_circle(scene, at, full ? radius + 2.5 : radius / 2, filled(full ? INK_STONE : INK_DUSK));
        if (full) bola_draw_ball(scene, state->balls[player][i], at, radius, frame->least_type);
    }
}

void bola_scene(const Frame *frame, Scene *scene) {
    PoolTable table = bola_table(frame->upright);
    Box whole = box_inset(table.cells, -BOLA_RAIL, -BOLA_RAIL);
    scene_start(scene, whole.width, whole.height + (frame->still ? TRAY_GAP + TRAY_HEIGHT : 0));
    bola_draw_table(scene, &table, frame);
    draw_bounces(scene, &table, frame);
    for (int player = 0; frame->still && player < BOLA_PLAYERS; player++) draw_tray(scene, frame, player);
    draw_play(scene, &table, frame);
}
