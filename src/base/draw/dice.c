#include "base/draw/dice.h"

#include "base/draw/figures.h"

#include <math.h>

enum { PIPS_ACROSS = 3, SMALL_HEIGHT = 3, LARGE_HEIGHT = 7 };

/* By face. Each octal digit is a row of pips, and each of its three bits a place in that row. */
static const unsigned pips[] = {0, 0020, 0401, 0421, 0505, 0525, 0555};

/* The face that is shown. While it tumbles, it counts up to its own: adding 5 is going back by one. */
static int die_face_seen(int face, double progress) {
    int tumbles = (int)ceil(5 * (1 - progress));
    return face > 0 ? (face - 1 + 5 * tumbles) % (COUNT(pips) - 1) + 1 : 0;
}

/* The nine places count row by row. */
static bool die_has_pip(int face, int place) {
    return pips[face] >> place & 1;
}

static int gap_between(GridSize size) {
    return size.height == LARGE_HEIGHT ? 2 : 1;
}

int dice_width(GridSize size, int count) {
    return count * size.width + (count - 1) * gap_between(size);
}

GridSize die_size_within(GridSize room, int count) {
    static const GridSize sizes[] = {{14, LARGE_HEIGHT}, {9, 5}, {7, SMALL_HEIGHT}};
    for (const GridSize *size = sizes; size < sizes + COUNT(sizes); size++)
        if (dice_width(*size, count) <= room.width && size->height <= room.height) return *size;
    return (GridSize){0};
}

Pen grid_answer_pen(bool hinted) {
    return hinted ? (Pen){INK_BLACK, INK_GOLD, true} : (Pen){INK_WHITE, INK_PURPLE, true};
}

/* The smallest has no rows to spare for its top and bottom edges. */
static void grid_die(Grid *grid, int x, int y, GridSize size, const Die *die) {
    Ink paper = die->hinted ? INK_GOLD : INK_WHITE;
    Pen pip = {INK_BLACK, paper, false};
    Pen edge = {INK_SAND, paper, false};
    if (die->not_taken) pip = edge = (Pen){INK_GREY, INK_BOARD, false};
    if (size.height == SMALL_HEIGHT) {
        grid_fill(grid, x, y, size.width, size.height, "│", edge);
        grid_fill(grid, x + 1, y, size.width - 2, size.height, " ", edge);
    } else {
        grid_round_box(grid, x, y, size.width, size.height, edge);
    }
    bool large = size.height == LARGE_HEIGHT;
    const char *mark = large ? "██" : "●";
    if (die->not_taken) mark = "·";
    int face = die_face_seen(die->face, die->progress);
    int pitch = large ? 2 : 1;
    x += (size.width - 1) / 2;
    y += size.height / 2;
    if (face == 0) grid_write(grid, x, y, large ? "??" : "?", pip);
    for (int place = 0; place < PIPS_ACROSS * PIPS_ACROSS; place++) {
        int column = place % PIPS_ACROSS - 1;
        int row = place / PIPS_ACROSS - 1;
        if (die_has_pip(face, place)) grid_write(grid, x + 2 * pitch * column, y + pitch * row, mark, pip);
    }
}

void grid_dice(Grid *grid, int x, int y, GridSize size, const Dice *dice) {
    for (const Die *die = dice->list; die < dice->list + dice->count; die++) {
        grid_die(grid, x, y, size, die);
        Text *key = TEXT(LANG_EN, TEXT_WORD);
        if (die->key) text_printf(key, die->hinted ? "★ %s ★" : " %s ", die->key);
        grid_write_centred(grid, x, y + size.height, size.width, key->chars, grid_answer_pen(die->hinted));
        x += size.width + gap_between(size);
    }
}

/* A square with round corners, as a polygon so that it can be turned. */
static void trace_die(Scene *scene, Pose pose, Paint paint) {
    enum { CORNER_POINTS = 7 };
    const double rounding = 0.38;
    Point points[4 * CORNER_POINTS];
    for (int i = 0; i < COUNT(points); i++) {
        int corner = i / CORNER_POINTS;
        Point hub = point_on_circle((corner + 0.5) / 4, M_SQRT2 * (1 - rounding));
        double round_the_corner = (double)(i % CORNER_POINTS) / (CORNER_POINTS - 1);
        Point rim = point_on_circle((corner + round_the_corner) / 4, rounding);
        points[i] = point_moved(hub, rim.x, rim.y);
    }
    figure_polygon(scene, points, COUNT(points), pose, paint);
}

/* While it tumbles it hops and turns, and its shadow stays on the ground. */
void figure_die(Scene *scene, int face, Point centre, double size, double progress) {
    double left = 1 - progress;
    Pose top = {point_moved(centre, 0, -size / 6 * sin(M_PI * left)), size / 2, -M_PI * left * left};
    Pose side = {point_moved(top.centre, 0, size / 16), top.radius, top.angle};
    Pose shadow = {point_moved(centre, 0, size / 8), top.radius, top.angle};
    trace_die(scene, shadow, faded(filled(INK_BLACK), 0.72));
    trace_die(scene, side, filled(INK_SAND));
    trace_die(scene, top, filled(INK_WHITE));
    for (int place = 0; place < PIPS_ACROSS * PIPS_ACROSS; place++) {
        int column = place % PIPS_ACROSS - 1;
        int row = place / PIPS_ACROSS - 1;
        if (die_has_pip(die_face_seen(face, progress), place))
            scene_circle(scene, pose_point(top, 0.5 * column, 0.5 * row), size / 10.5, filled(INK_BLACK));
    }
    TextStyle bold = {.ink = INK_BLACK, .size = 0.62 * size, .bold = true};
    if (face == 0) scene_text(scene, box_around(centre, size, size), "?", bold);
}

void scene_die(Scene *scene, const Die *die, Point centre, double size) {
    Box halo = box_around(point_moved(centre, 0, size / 24), 1.24 * size, 1.32 * size);
    if (die->hinted) scene_box(scene, halo, 0.3 * size, outlined(INK_GOLD, INK_NIGHT, size / 30));
    int first = scene->shape_count;
    figure_die(scene, die->face, centre, die->not_taken ? 0.7 * size : size, die->progress);
    if (die->not_taken) scene_fade_from(scene, first, 0.6);
    if (die->key) figure_key(scene, point_moved(centre, 0, 0.68 * size), die->key, fmax(15, 0.27 * size));
}
