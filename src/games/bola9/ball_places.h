/* Where the resting balls are drawn. A ball is drawn wider than its cell. So one that would touch a pocket,
 * an aim's key or another ball stands at the nearest clear place instead. The ball in play is placed first,
 * and the others give way to it. */
#pragma once

#include "games/bola9/table.h"

typedef struct {
    Point cell, centre; /* where it is, and where it is drawn */
    double radius;
} BallPlace;

/* Fills in the ball in play, and those after it. */
void bola_place_balls(const PoolTable *table, const Frame *frame, BallPlace places[BOLA_BALLS]);

enum { BOLA_AIM_SIZE = 30 };

/* Where the key for a direction stands beside a ball, and which way it points. */
Pose bola_aim(const PoolTable *table, Point ball, int direction);

/* The radius, or as much more as its number needs in order to be read. */
double bola_legible_radius(const Frame *frame, double radius);
