/* How the dice games show and sound their rolls. Each has four kinds of event in a row: a lone die, the low
 * one of two, the high one, and the one taken. `first_kind` is the first. */
#pragma once

#include "base/draw/dice.h"
#include "games/two_dice.h"

int dice_duration(const Event *event, int first_kind);
void dice_beats(const Event *event, int first_kind, Beats *beats);

/* A step as the piece comes down on each of the cells that the event crosses. */
void dice_step_beats(const Event *event, int duration, Beats *beats);

/* Those of the latest move; none, before the first. */
Dice dice_rolled(const Frame *frame, int first_kind);

/* Those that the next player is to roll. */
Dice dice_awaited(bool two_dice);

/* The key to show on an answer: none, where there is no keyboard. */
const char *dice_key(const Frame *frame, const Choice *choice);

/* "←3" for the low die and "5→" for the high, with a character for what would happen there. */
const char *dice_add_mark(Text *text, const Dice *dice, int die, const char *sign);
