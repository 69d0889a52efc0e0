#include "games/bola9/aims.h"

#include "games/bola9/ball_places.h"
#include "games/bola9/look.h"

#include <math.h>

enum { END_RADIUS = 14 };

/* A key's own arrow; or, where there are no keys, one along the shot. */
static double arrow_angle(const PoolTable *table, const Frame *frame, int direction) {
    return frame->input == INPUT_TOUCH ? bola_aim(table, (Point){0}, direction).angle
                                       : (direction - 1) * M_PI_2;
}

static void draw_path(Scene *scene, const PoolTable *table, const Frame *frame, int direction) {
    BolaAim aim = bola_aim_of(frame, direction);
    Point path[MAX_EVENTS] = {0};
    /* From a cushion two aims go the same way, so in practice each runs a little to one side. */
    double aside = frame->practice ? 0.3 * (direction - 1.5) : 0;
    for (int i = 0; i < aim.count; i++)
        path[i] = bola_point(table, bola_x(aim.corners[i]) + aside, bola_y(aim.corners[i]));
    Ink ink = bola_aim_ink(frame, direction);
    if (direction == frame->hint) {
        scene_line(scene, path, aim.count, stroked(INK_FELT_DEEP, 9));
        scene_line(scene, path, aim.count, stroked(ink, 5));
        scene_circle(scene, path[aim.count - 1], 11, stroked(ink, 4));
    } else if (frame->practice) {
        scene_line(scene, path, aim.count, aim.pockets ? stroked(ink, 4.5) : faded(stroked(ink, 2.5), 0.25));
    } else {
        figure_dots(scene, path[0], path[1], table->upright ? 3 : 2, faded(filled(INK_WHITE), 0.2));
    }
}

/* An aim's arrow, where it ends; on a star if that is a pocket. Two that end together stand side by side. */
static void draw_ends(Scene *scene, const PoolTable *table, const Frame *frame) {
    Point ends[BOLA_DIRECTIONS];
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        BolaAim aim = bola_aim_of(frame, direction);
        int last = aim.corners[aim.count - 1];
        double x = bola_x(last);
        double inward = x < BOLA_WIDTH / 2.0 ? 1 : -1;
        ends[direction] = bola_cell_point(table, last);
        for (const Point *other = ends; other < ends + direction; other++)
            if (point_distance(*other, ends[direction]) < 2 * END_RADIUS) x += 3.5 * inward;
        Point at = bola_point(table, x, bola_y(last));
        Ink ink = bola_aim_ink(frame, direction);
        if (aim.pockets)
            figure_star(scene, (Pose){at, 1.8 * END_RADIUS, 0}, 10, 0.7, outlined(ink, INK_NIGHT, 2));
        else
            scene_circle(scene, at, END_RADIUS, outlined(INK_FELT_DEEP, ink, 2.5));
        figure_arrow(scene, (Pose){at, END_RADIUS / 2.0, arrow_angle(table, frame, direction)},
                     stroked(aim.pockets ? INK_NIGHT : ink, 2.6));
    }
}

void bola_draw_paths(Scene *scene, const PoolTable *table, const Frame *frame) {
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++)
        if (direction != frame->hint) draw_path(scene, table, frame, direction);
    if (frame->hint != NO_ACTION) draw_path(scene, table, frame, frame->hint);
    if (frame->practice) draw_ends(scene, table, frame);
}

void bola_draw_keys(Scene *scene, const PoolTable *table, const Frame *frame, Point ball) {
    bool touch = frame->input == INPUT_TOUCH;
    double rounding = touch ? 15 : 7;
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        Pose aim = bola_aim(table, ball, direction);
        Point at = aim.centre;
        Box cap = box_around(at, BOLA_AIM_SIZE, BOLA_AIM_SIZE);
        scene_box(scene, box_moved(cap, 0, 3), rounding, filled(touch ? INK_FELT_DEEP : INK_STEEL));
        scene_box(scene, cap, rounding, filled(bola_aim_ink(frame, direction)));
        figure_arrow(scene, (Pose){at, aim.radius, arrow_angle(table, frame, direction)},
                     stroked(INK_NIGHT, 2.8));
        /* The target is the whole quarter of the space around the ball, which a finger can hit. */
        Point corner =
            point_moved(ball, copysign(BOLA_RAIL, at.x - ball.x), copysign(BOLA_RAIL, at.y - ball.y));
        scene_target(scene, box_inset(box_between(ball, corner), 1, 1), direction);
    }
}
