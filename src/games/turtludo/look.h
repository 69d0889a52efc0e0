/* What the grid and the scene share. */
#pragma once

#include "games/dice_seen.h"
#include "games/turtludo/turtludo.h"

/* Those that lie in a player's base: the ones just rolled, or else the ones to roll. */
Dice ludo_dice(const Frame *frame, int player);

/* True while a person is to take one of two dice. */
bool ludo_is_offering(const Frame *frame);
LudoLead ludo_offered_lead(const Frame *frame, int die);

/* A word on what would happen there, or "". */
const char *ludo_lead_note(const Frame *frame, LudoLead lead);

int ludo_duration(const Event *event);
void ludo_beats(const Event *event, Beats *beats);
void ludo_grid(const Frame *frame, Grid *grid);
void ludo_scene(const Frame *frame, Scene *scene);
