/* Where everything goes in the terminal. A layout starts from an area of the screen, and takes strips off
 * it for its parts. It keeps no state, and must fit in 80 x 24 in every language. */
#pragma once

#include "play/menu/menu.h"
#include "play/session/panel.h"

void layout_menu(const Menu *menu);

/* `scroll` is the help's first line, and is kept within its length. */
void layout_game(const Session *session, int *scroll);
