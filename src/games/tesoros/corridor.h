/* The corridor in shapes, with what lies on its cells. It winds downward: the first row runs to the right,
 * the next to the left, and so on. */
#pragma once

#include "games/tesoros/items.h"
#include "games/tesoros/look.h"

typedef struct {
    Box box;
    int length, columns;
    double pitch, row_pitch; /* from one cell's middle to the next, across and down */
} Corridor;

/* Fills the width of `room`, and takes the height that it needs. */
Corridor tesoros_fit_corridor(int length, Box room, bool upright);

/* The middle of a cell, or for a fraction a point between two; and a cell's square. */
Point tesoros_point(const Corridor *corridor, double cell);
Box tesoros_tile(const Corridor *corridor, int cell);

void tesoros_draw_corridor(Scene *scene, const Corridor *corridor, const Frame *frame);
