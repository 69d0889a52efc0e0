/* The four shots that a person is offered, in shapes. The paths are drawn under the balls, and the keys over
 * them. */
#pragma once

#include "games/bola9/table.h"

/* Each as far as the first cushion; the hinted one, or in practice every one, to its end. */
void bola_draw_paths(Scene *scene, const PoolTable *table, const Frame *frame);

/* Their keys and targets, around the ball. */
void bola_draw_keys(Scene *scene, const PoolTable *table, const Frame *frame, Point ball);
