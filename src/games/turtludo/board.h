/* TurtLudo's empty board, in shapes. It has the assignment's units, but a scene measures them from the top
 * left. Everything is described once, for red, and turned about the centre for the other players. */
#pragma once

#include "base/draw/figures.h"
#include "games/turtludo/look.h"

enum { LUDO_BOARD_UNITS = 620 };

/* The middle of a step's cell; and the square where a player's dice are rolled. */
Point ludo_point(int player, int step);
Box ludo_base(int player);

/* The way that a piece faces on leaving a step. */
double ludo_heading(int player, int step);

void ludo_draw_board(Scene *scene, const Frame *frame);
