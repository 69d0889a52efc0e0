/* What the menu's pages say. */
#pragma once

#include "play/menu/menu.h"

/* Fills in the title, the note and the items of the present page. */
void menu_write_page(Menu *menu);

/* "Choose 2, 3 or 4." */
void menu_say_choices(const Menu *menu, Text *text);

/* Where "Back" leads. */
MenuPage menu_page_before(const Menu *menu);
