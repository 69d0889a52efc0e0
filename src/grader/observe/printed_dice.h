/* The dice of a game on a canvas, where the random number that was drawn last is not the die: a program may
 * add two, or shuffle the faces.
 *
 * The die is then in what each move prints. It is the one, the first or a later, by which the pieces go. */
#pragma once

#include "judge/marks/played.h"

/* Puts the printed dice in the rows, if the pieces go by those more than by the drawn ones. Returns whether.
 */
bool printed_dice_take(const Game *game, const char *printed, PlayedGame *played);

/* Whether the pieces mostly go as far as the dice that the moves have now. */
bool printed_dice_fit_moves(const Game *game, const PlayedGame *played);

/* Notes the moves that print their spare face, and not their die. */
void printed_dice_find_spares(const Game *game, const char *printed, PlayedGame *played);
