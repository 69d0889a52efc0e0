/* Bola 9's Look. grid.c draws it in characters and scene.c in shapes. motion.c has what both need: how long
 * events take, and where each shot on offer would go. */
#pragma once

#include "games/bola9/bola9.h"

/* Where a shot would go, if it were taken now. */
typedef struct {
    int count;
    int corners[MAX_EVENTS]; /* from the ball's own cell to the last */
    bool pockets;
} BolaAim;
BolaAim bola_aim_of(const Frame *frame, int direction);

/* Tells one aim from the others, where all four are drawn. */
Ink bola_aim_ink(const Frame *frame, int direction);

/* "5 bounces" for the shot that is seen or awaited; nothing, under rules where that never changes. */
const char *bola_add_bounces(Text *text, const Frame *frame);

int bola_duration(const Event *event);
void bola_sounds(const Event *event, TimedCues *sounds);
void bola_grid(const Frame *frame, Grid *grid);
void bola_scene(const Frame *frame, Scene *scene);
