/* What the grid and the scene share. */
#pragma once

#include "games/dice_seen.h"
#include "games/tesoros/tesoros.h"

/* Whether the right mood would still pick up what lies on a cell. */
bool tesoros_is_within_reach(const Frame *frame, int cell);

/* Those of the latest move; before the first, the ones to roll. */
Dice tesoros_dice(const Frame *frame);

/* One answer to what a person is being asked: a die to take, or to pay or retreat. */
typedef struct {
    int cell, face; /* no face is 0 */
    int retreat_to; /* where it may end instead; or 0 */
    Item item;      /* that might be picked up there */
    bool harms;
    const char *key;
    char note[TEXT_WORD];
} TesorosAnswer;
TesorosAnswer tesoros_answer(const Frame *frame, int action);

int tesoros_duration(const Event *event);
void tesoros_beats(const Event *event, Beats *beats);
void tesoros_grid(const Frame *frame, Grid *grid);
void tesoros_scene(const Frame *frame, Scene *scene);
