/* Where everything goes on the stage. */
#pragma once

#include "play/menu.h"
#include "play/panel.h"

void layout_menu(const Menu *menu);

/* `scroll` is the help's first line, and is kept within its length. */
void layout_game(const Panel *panel, const Grid *board, Lang lang, int *scroll);
