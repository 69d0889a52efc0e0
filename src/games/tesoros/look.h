/* Acumula-Tesoros' Look. grid.c draws it in characters and scene.c in shapes. motion.c has what both need:
 * how long events take, and what is seen at one moment of them. */
#pragma once

#include "games/dice_view.h"
#include "games/tesoros/tesoros.h"

/* The position that a frame shows. */
static inline const TesorosState *tesoros_shown(const Frame *frame) {
    return frame_state(frame);
}

/* Whether the right mood would still pick up what lies on a cell. */
bool tesoros_is_within_reach(const Frame *frame, int cell);

/* The dice of the latest move; before the first move, those to roll. */
Dice tesoros_dice(const Frame *frame);

int tesoros_duration(const Event *event);
void tesoros_sounds(const Event *event, TimedCues *sounds);
void tesoros_grid(const Frame *frame, Grid *grid);
void tesoros_scene(const Frame *frame, Scene *scene);
