#include "games/bola9/table.h"

#include <math.h>

enum { CELL_LENGTH = 11, CELL_BREADTH = 17, FELT_EDGE = 14, CUSHION_EDGE = 25, SIGHT_EDGE = 43 };

PoolTable bola_table(bool upright) {
    double length = (BOLA_WIDTH - 1) * CELL_LENGTH;
    double breadth = (BOLA_HEIGHT - 1) * CELL_BREADTH;
    if (upright) return (PoolTable){{BOLA_RAIL, BOLA_RAIL, breadth, length}, true};
    return (PoolTable){{BOLA_RAIL, BOLA_RAIL, length, breadth}, false};
}

Point bola_point(const PoolTable *table, double x, double y) {
    Box cells = table->cells;
    if (table->upright) return (Point){cells.x + cells.width - y * CELL_BREADTH, cells.y + x * CELL_LENGTH};
    return (Point){cells.x + x * CELL_LENGTH, cells.y + y * CELL_BREADTH};
}

Point bola_cell_point(const PoolTable *table, int cell) {
    return bola_point(table, bola_x(cell), bola_y(cell));
}

/* The pocket on the cells from `first` to `last` of row `y`. It reaches out into the rail, and further at a
 * corner. */
static Box mouth_of(const PoolTable *table, int first, int last, int y) {
    double outward = y == 0 ? -1 : 1;
    double left = first - (first == 0 ? 3 : 1.1);
    double right = last + (last == BOLA_WIDTH - 1 ? 3 : 1.1);
    bool corner = first == 0 || last == BOLA_WIDTH - 1;
    double inner = y - outward * (corner ? 0.65 : 0.4);
    double outer = y + outward * (corner ? 2.1 : 1.8);
    return box_between(bola_point(table, left, inner), bola_point(table, right, outer));
}

void bola_mouths(const PoolTable *table, const BolaRules *rules, Box mouths[BOLA_POCKETS]) {
    /* The rules say which cells are pockets. Each run of them along the top or the bottom row is one. */
    int count = 0;
    for (int y = 0; y < BOLA_HEIGHT; y += BOLA_HEIGHT - 1)
        for (int x = 0; x < BOLA_WIDTH; x++) {
            int first = x;
            while (x < BOLA_WIDTH && bola_is_pocket(rules, bola_cell(x, y))) x++;
            if (x > first) mouths[count++] = mouth_of(table, first, x - 1, y);
        }
    assert(count == BOLA_POCKETS);
}

/* A diamond on the rail; in a picture, the coordinate that it stands for. */
static void draw_sight(Scene *scene, Point at, int coordinate, bool numbered) {
    if (numbered)
        scene_text(scene, box_around(at, 30, 20), text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", coordinate),
                   (TextStyle){.ink = INK_IVORY, .size = 14, .bold = true});
    else
        figure_star(scene, (Pose){at, 4.5, 0}, 2, 1, filled(INK_IVORY));
}

static void draw_sights(Scene *scene, const PoolTable *table, bool numbered) {
    const double along = (double)SIGHT_EDGE / CELL_LENGTH;
    const double across = (double)SIGHT_EDGE / CELL_BREADTH;
    for (int x = 10; x < BOLA_WIDTH; x += 10) {
        draw_sight(scene, bola_point(table, x, -across), x, numbered);
        draw_sight(scene, bola_point(table, x, BOLA_HEIGHT - 1 + across), x, numbered);
    }
    for (int y = 5; y < BOLA_HEIGHT; y += 5) {
        draw_sight(scene, bola_point(table, -along, y), y, numbered);
        draw_sight(scene, bola_point(table, BOLA_WIDTH - 1 + along, y), y, numbered);
    }
}

static Box grown(const PoolTable *table, double by) {
    return box_inset(table->cells, -by, -by);
}

/* The head string and the foot spot, as on a real table. They play no part. */
static void draw_markings(Scene *scene, const PoolTable *table) {
    const double quarter = (BOLA_WIDTH - 1) / 4.0;
    const double middle = (BOLA_HEIGHT - 1) / 2.0;
    figure_segment(scene, bola_point(table, quarter, -0.7), bola_point(table, quarter, BOLA_HEIGHT - 0.3),
                   faded(stroked(INK_FELT_DEEP, 2), 0.45));
    scene_circle(scene, bola_point(table, 3 * quarter, middle), 4, faded(filled(INK_FELT_DEEP), 0.3));
}

void bola_draw_table(Scene *scene, const PoolTable *table, const Frame *frame) {
    scene_box(scene, grown(table, BOLA_RAIL - 2), 34, outlined(INK_WOOD, INK_WOOD_DEEP, 4));
    scene_box(scene, grown(table, BOLA_RAIL - 6), 30, faded(stroked(INK_WHITE, 2), 0.82));
    scene_box(scene, grown(table, CUSHION_EDGE + 1), 4, outlined(INK_FELT_DEEP, INK_WOOD_DEEP, 3));
    scene_box(scene, grown(table, FELT_EDGE), 0, filled(INK_FELT));
    scene_box(scene, grown(table, FELT_EDGE - 2), 0, faded(stroked(INK_BLACK, 4), 0.9));
    draw_markings(scene, table);
    draw_sights(scene, table, frame->still);
    Box mouths[BOLA_POCKETS];
    bola_mouths(table, frame->rules, mouths);
    for (int i = 0; i < BOLA_POCKETS; i++)
        scene_box(scene, mouths[i], BOLA_RAIL, outlined(INK_BLACK, INK_SAND, 3));
}

static void draw_stripe(Scene *scene, Pose pose, Ink ink) {
    enum { ARC_POINTS = 8 };
    const double half_arc = 0.72;
    Point points[2 * ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        double angle = half_arc * (2.0 * i / (ARC_POINTS - 1) - 1);
        points[i] = (Point){cos(angle), sin(angle)};
        points[ARC_POINTS + i] = (Point){-cos(angle), -sin(angle)};
    }
    figure_polygon(scene, points, COUNT(points), pose, filled(ink));
}

void bola_draw_ball(Scene *scene, int ball, Point centre, double radius, double least_type) {
    static const Ink inks[BOLA_BALLS] = {INK_YELLOW, INK_BLUE,   INK_RED,   INK_PURPLE, INK_ORANGE,
                                         INK_GREEN,  INK_MAROON, INK_BLACK, INK_WHITE};
    Pose pose = {centre, radius, 0};
    scene_circle(scene, pose_point(pose, 0.1, 0.2), radius, faded(filled(INK_BLACK), 0.62));
    scene_circle(scene, centre, radius, filled(inks[ball]));
    if (ball == BOLA_BALLS - 1) draw_stripe(scene, pose, inks[0]);
    scene_circle(scene, centre, (least_type > radius ? 0.7 : 0.6) * radius, filled(INK_WHITE));
    figure_oval(scene, (Pose){pose_point(pose, -0.52, -0.58), 0.24 * radius, -M_PI_4}, 0.42,
                faded(filled(INK_WHITE), 0.4));
    scene_text(scene, box_around(centre, 2 * radius, 2 * radius), (char[]){(char)('1' + ball), '\0'},
               (TextStyle){.ink = INK_BLACK, .size = radius, .bold = true});
}
