/* Where everything goes in the terminal. */
#pragma once

#include "play/menu.h"
#include "play/panel.h"

void layout_menu(const Menu *menu);

/* `scroll` is the help's first line, and is kept within its length. */
void layout_game(const Session *session, int *scroll);
