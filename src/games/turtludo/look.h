/* TurtLudo's Look. grid.c draws it in characters and scene.c in shapes. motion.c has what both need: how long
 * events take, and what is seen at one moment of them. */
#pragma once

#include "games/dice_view.h"
#include "games/turtludo/turtludo.h"

/* The dice that lie in a player's base: those just rolled, or else those to roll. */
Dice ludo_dice(const Frame *frame, int player);

/* Where one of the two dice on offer would preview. */
LudoPreview ludo_offered_preview(const Frame *frame, int die);

/* A word on what would happen there, or "". */
const char *ludo_preview_note(const Frame *frame, LudoPreview preview);

int ludo_duration(const Event *event);
void ludo_sounds(const Event *event, TimedCues *sounds);
void ludo_grid(const Frame *frame, Grid *grid);
void ludo_scene(const Frame *frame, Scene *scene);
