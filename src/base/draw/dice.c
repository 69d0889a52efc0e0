#include "base/draw/dice.h"

#include "base/draw/figures.h"
#include "base/text/utf8.h"

#include <math.h>

enum { PIPS_ACROSS = 3, SMALL_HEIGHT = 3, LARGE_HEIGHT = 7 };

/* An octal digit for each row of pips. */
static const unsigned pips[] = {0, 0020, 0401, 0421, 0505, 0525, 0555};

int die_face_seen(int face, double progress) {
    int tumbles = (int)ceil(5 * (1 - progress));
    return face > 0 ? (face - 1 + 5 * tumbles) % (COUNT(pips) - 1) + 1 : 0;
}

bool die_has_pip(int face, int place) {
    return pips[face] >> place & 1;
}

static int gap_between(Room size) {
    return size.height == LARGE_HEIGHT ? 2 : 1;
}

int dice_width(Room size, int count) {
    return count * size.width + (count - 1) * gap_between(size);
}

Room die_size_within(Room room, int count) {
    static const Room sizes[] = {{14, LARGE_HEIGHT}, {9, 5}, {7, SMALL_HEIGHT}};
    for (const Room *size = sizes; size < sizes + COUNT(sizes); size++)
        if (dice_width(*size, count) <= room.width && size->height <= room.height) return *size;
    return (Room){0};
}

Pen grid_answer_pen(bool hinted) {
    return hinted ? (Pen){INK_BLACK, INK_GOLD, true} : (Pen){INK_WHITE, INK_PURPLE, true};
}

/* The smallest has no rows to spare for its top and bottom edges. */
static void grid_die(Grid *grid, int x, int y, Room size, const Die *die) {
    Ink paper = die->hinted ? INK_GOLD : INK_WHITE;
    Pen pip = {INK_BLACK, paper, false}, edge = {INK_SAND, paper, false};
    if (die->spurned) pip = edge = (Pen){INK_GREY, INK_BOARD, false};
    if (size.height == SMALL_HEIGHT) {
        grid_fill(grid, x, y, size.width, size.height, "│", edge);
        grid_fill(grid, x + 1, y, size.width - 2, size.height, " ", edge);
    } else {
        grid_round_box(grid, x, y, size.width, size.height, edge);
    }
    bool large = size.height == LARGE_HEIGHT;
    const char *mark = large ? "██" : "●";
    int face = die_face_seen(die->face, die->progress), pitch = large ? 2 : 1;
    x += (size.width - 1) / 2;
    y += size.height / 2;
    if (face == 0) grid_write(grid, x, y, large ? "??" : "?", pip);
    for (int place = 0; place < PIPS_ACROSS * PIPS_ACROSS; place++)
        if (die_has_pip(face, place))
            grid_write(grid, x + 2 * pitch * (place % PIPS_ACROSS - 1), y + pitch * (place / PIPS_ACROSS - 1),
                       die->spurned ? "·" : mark, pip);
}

void grid_dice(Grid *grid, int x, int y, Room size, const Dice *dice) {
    for (const Die *die = dice->list; die < dice->list + dice->count; die++) {
        grid_die(grid, x, y, size, die);
        if (die->key)
            grid_write_centred(
                grid, x, y + size.height, size.width,
                text_printf(TEXT(LANG_EN, TEXT_WORD), die->hinted ? "★ %s ★" : " %s ", die->key),
                grid_answer_pen(die->hinted));
        x += size.width + gap_between(size);
    }
}

void scene_die(Scene *scene, const Die *die, Point centre, double size) {
    if (die->hinted)
        scene_box(scene, box_around(point_moved(centre, 0, size / 24), 1.24 * size, 1.32 * size), 0.3 * size,
                  outlined(INK_GOLD, INK_NIGHT, size / 30));
    int first = scene->shape_count;
    figure_die(scene, die->face, centre, die->spurned ? 0.7 * size : size, die->progress);
    if (die->spurned) scene_fade_from(scene, first, 0.6);
    if (die->key) figure_key(scene, point_moved(centre, 0, 0.68 * size), die->key, fmax(15, 0.27 * size));
}
