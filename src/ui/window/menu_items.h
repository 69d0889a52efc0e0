/* A menu's buttons, dials and fields. */
#pragma once

#include "ui/window/widgets.h"

enum { ITEM_PADDING = 18 };

const char *item_add_key(const MenuItem *item, Text *key);
bool item_is_hovered(const WindowView *view, int index);

/* The empty card that stands for an item. Returns the room inside. */
Box item_draw_card(WindowView *view, Box box, const Menu *menu, int index);

/* Takes its room from the left of `row`. */
void item_draw_key(Scene *scene, Box *row, const MenuItem *item);

void item_draw_row(WindowView *view, Box box, const Menu *menu, int index);
void items_draw_rows(WindowView *view, Box list, const Menu *menu);
