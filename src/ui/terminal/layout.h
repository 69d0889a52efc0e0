/* Where everything goes in the terminal. */
#pragma once

#include "play/menu/menu.h"
#include "play/session/panel.h"

void layout_menu(const Menu *menu);

/* `scroll` is the help's first line, and is kept within its length. */
void layout_game(const Session *session, int *scroll);
