/* What goes under the corridor in characters: the dice, and the key to its signs. */
#pragma once

#include "games/tesoros/look.h"

enum { TESOROS_FOOTER_ROWS = 3 };

/* The character and the colour that stand for an item. */
const char *tesoros_item_sign(Item item);
Ink tesoros_item_ink(Item item);

/* The pen of a player's marks on the cells that they have visited. */
Pen tesoros_visit_pen(int player);

/* From row `y` to the grid's last. */
void tesoros_draw_footer(Grid *grid, int y, const Frame *frame);
