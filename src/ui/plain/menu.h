/* The menu as a dialogue. It prints a page, and takes an item's number, letter or name. */
#pragma once

#include "play/menu/menu.h"

Leave plain_run_menu(Menu *menu);
void plain_show_message(const Menu *menu);
