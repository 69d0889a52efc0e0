/* How the dice games show and sound their rolls. Each of those games has four kinds of event with consecutive
 * numbers: a lone die, the low die of two, the high die, and the die that is taken. `first_kind` is the
 * number of the first. */
#pragma once

#include "base/draw/dice.h"
#include "games/two_dice.h"

int dice_duration(const Event *event, int first_kind);
void dice_sounds(const Event *event, int first_kind, TimedCues *sounds);

/* A footstep each time that the piece comes down on one of the cells that the event crosses. */
void dice_step_sounds(const Event *event, int duration, TimedCues *sounds);

/* The dice of the latest move; none, before the first move. */
Dice dice_rolled(const Frame *frame, int first_kind);

/* The blank dice that the next player is to roll. */
Dice dice_awaited(bool two_dice);

/* The key to show on an answer: none, where there is no keyboard. */
const char *dice_key(const Frame *frame, const Choice *choice);

/* "←3" for the low die and "5→" for the high, with a character for what would happen there. */
const char *dice_add_mark(Text *text, const Dice *dice, int die, const char *sign);

/* Draws the dice side by side in `box`, each `size` across. Each has an equal part of the box, which is its
 * target if they `are_offered`. It stands `pull` of the way from the middle of that part to the middle of the
 * box. */
void dice_draw_row(Scene *scene, const Dice *dice, Box box, double size, double pull, bool are_offered);
