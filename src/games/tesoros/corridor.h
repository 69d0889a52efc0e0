/* The corridor in shapes, and the things that lie in it. */
#pragma once

#include "base/draw/figures.h"
#include "games/tesoros/look.h"

/* It winds from side to side, downward. */
typedef struct {
    Box box;
    int length, columns;
    double pitch, row_pitch;
} Winding;

/* Fills the width of `room`, and takes the height that it needs. */
Winding tesoros_wind(int length, Box room, bool upright);

/* A fraction lies between two cells. */
Point tesoros_point(const Winding *winding, double cell);
Box tesoros_tile(const Winding *winding, int cell);

void tesoros_draw_corridor(Scene *scene, const Winding *winding, const Frame *frame);
void tesoros_draw_item(Scene *scene, Item item, Point centre, double radius);
void tesoros_draw_footprints(Scene *scene, int player, Point centre, double radius, Ink ink);
