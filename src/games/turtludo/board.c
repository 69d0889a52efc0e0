#include "games/turtludo/board.h"

#include <math.h>

enum { CELL = LUDO_CELL_UNITS, HALF = CELL / 2, MARGIN = 10 };

static const Point middle = {LUDO_BOARD_UNITS / 2.0, LUDO_BOARD_UNITS / 2.0};

/* One of red's points, in the assignment's coordinates, turned into a player's. */
static Point turned(int player, int x, int y) {
    LudoPlace place = ludo_turned((LudoPlace){x, y}, player);
    return point_moved(middle, place.x, -place.y);
}

Point ludo_point(int player, int step) {
    LudoPlace place = ludo_place(player, step);
    return point_moved(middle, place.x * CELL, -place.y * CELL);
}

Box ludo_base(int player) {
    return box_between(turned(player, -300, 100), turned(player, -140, 260));
}

double ludo_heading(int player, int step) {
    step = min_int(step, LUDO_CENTRE - 1);
    Point here = ludo_point(player, step);
    Point next = ludo_point(player, step + 1);
    return atan2(next.y - here.y, next.x - here.x);
}

static void draw_corner(Scene *scene, int player) {
    Box base = ludo_base(player);
    scene_box(scene, box_between(turned(player, -300, 60), turned(player, -60, 300)), 0,
              filled(ink_player_soft(player)));
    for (int x = -280; x < -60; x += CELL)
        for (int y = 80; y < 300; y += CELL)
            if (x > -140 || y > 260)
                scene_circle(scene, turned(player, x, y), 3, faded(filled(ink_player(player)), 0.72));
    scene_box(scene, base, 8, filled(ink_player(player)));
    scene_box(scene, box_inset(base, 7, 7), 5, faded(stroked(INK_WHITE, 2), 0.6));
    scene_circle(scene, ludo_point(player, 0), HALF - 2, outlined(INK_WHITE, ink_player(player), 2));
}

static void draw_cross(Scene *scene) {
    enum { LENGTH = LUDO_BOARD_UNITS - 2 * MARGIN };
    scene_box(scene, box_around(middle, LENGTH, 3 * CELL), 0, filled(INK_WHITE));
    scene_box(scene, box_around(middle, 3 * CELL, LENGTH), 0, filled(INK_WHITE));
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (int x = -260; x <= -60; x += CELL)
            scene_box(scene, box_between(turned(player, x - 1, -60), turned(player, x + 1, 60)), 0,
                      filled(INK_CHALK));
        for (int y = -60; y <= 60; y += CELL)
            scene_box(scene, box_between(turned(player, -300, y - 1), turned(player, -60, y + 1)), 0,
                      filled(INK_CHALK));
    }
}

/* On the line between two cells, so that each cell's middle keeps its plain colour. */
static void draw_pointer(Scene *scene, int player, int step, Paint paint) {
    Point edge = point_between(ludo_point(player, step), ludo_point(player, step + 1), 0.5);
    figure_chevron(scene, (Pose){edge, 7, ludo_heading(player, step)}, paint);
}

static void draw_arrow(Scene *scene, const LudoRules *rules, int player) {
    static const Point outline[] = {{0, 0},     {-60, 60},   {-60, 20},  {-220, 20}, {-220, 60},
                                    {-260, 60}, {-260, -20}, {-60, -20}, {-60, -60}};
    Point points[COUNT(outline)];
    for (int i = 0; i < COUNT(outline); i++) points[i] = turned(player, (int)outline[i].x, (int)outline[i].y);
    scene_polygon(scene, points, COUNT(points), filled(ink_player(player)));
    for (int step = LUDO_RING; step < LUDO_ARROW_HEAD; step++) {
        Pose cell = {ludo_point(player, step), HALF, ludo_heading(player, step)};
        figure_line(scene, (Point[]){{0.85, -0.9}, {1.15, 0}, {0.85, 0.9}}, 3, cell,
                    faded(stroked(INK_WHITE, 2), 0.35));
    }
    for (int step = 0; step <= 2; step++) draw_pointer(scene, player, step, stroked(ink_player(player), 3));
    if (rules->goal == LUDO_ARROW_HEAD)
        figure_star(scene, (Pose){ludo_point(player, rules->goal), 13, 0}, 5, 0.52, stroked(INK_WHITE, 2.2));
}

/* The line between two arrows' heads. A dot on it marks the cell where the ring turns an inner corner. */
static void draw_seam(Scene *scene, int player) {
    figure_segment(scene, middle, turned(player, -60, 60), stroked(INK_WHITE, 2));
    scene_circle(scene, turned(player, -CELL, CELL), 9, filled(INK_WHITE));
}

void ludo_draw_board(Scene *scene, const Frame *frame) {
    const LudoRules *rules = frame->rules;
    scene_start(scene, LUDO_BOARD_UNITS, LUDO_BOARD_UNITS);
    scene_box(scene, (Box){0, 0, scene->width, scene->height}, frame->still ? 0 : 14, filled(INK_NIGHT));
    for (int player = 0; player < MAX_PLAYERS; player++) draw_corner(scene, player);
    draw_cross(scene);
    for (int player = 0; player < MAX_PLAYERS; player++) draw_arrow(scene, rules, player);
    for (int player = 0; player < MAX_PLAYERS; player++) draw_seam(scene, player);
    if (rules->goal == LUDO_CENTRE)
        figure_star(scene, (Pose){middle, 18, 0}, 5, 0.52, outlined(INK_WHITE, INK_NIGHT, 2));
}
