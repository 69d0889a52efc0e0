/* Where the resting balls are drawn. A ball is wider than its cell, so one that would touch a pocket, an aim
 * or another ball stands a little aside. */
#pragma once

#include "games/bola9/table.h"

typedef struct {
    Point cell, centre;
    double radius;
} Spot;

/* Fills in the ball in play, and those after it. */
void bola_find_spots(const Table *table, const Frame *frame, Spot spots[BOLA_BALLS]);

enum { BOLA_AIM_SIZE = 30 };

/* Where the key for a direction stands beside a ball, and which way it points. */
Pose bola_aim(const Table *table, Point ball, int direction);

/* The radius, or as much more as its number needs in order to be read. */
double bola_legible_radius(const Frame *frame, double radius);
