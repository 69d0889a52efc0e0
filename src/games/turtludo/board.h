/* TurtLudo's empty board in shapes: the assignment's units, measured from the top left. */
#pragma once

#include "base/draw/figures.h"
#include "games/turtludo/look.h"

enum { LUDO_BOARD_UNITS = 620 };

Point ludo_point(int player, int step);
Box ludo_base(int player);

/* The way that a piece faces on leaving a step. */
double ludo_heading(int player, int step);

void ludo_draw_board(Scene *scene, const Frame *frame);
