/* The window's screens as scenes. Nothing here knows of SDL. */
#pragma once

#include "play/menu.h"
#include "play/panel.h"

enum { USUAL_WIDTH = 1180, USUAL_HEIGHT = 760, TIGHTEST_WIDTH = 920, TIGHTEST_HEIGHT = 640 };

/* The window's own targets; lower numbers are a board's actions. A menu item or a panel's button adds its
 * index to CLICK_ITEM, and a dial's left arrow to CLICK_LESS. */
enum { CLICK_NOTHING = 100, CLICK_CLOSE, CLICK_ITEM = 200, CLICK_LESS = 300 };

/* A screen, and what goes into it. It is large: allocate it. */
typedef struct {
    Scene scene;
    char title[2 * TEXT_LINE]; /* for the title bar, which screen readers speak */
    int hovered;               /* the action under the pointer */
    bool report_closed;

    Scene board;
    Panel panel;
    Match preview;
} WindowView;

void lay_out_menu(WindowView *view, Point size, const Menu *menu);
void lay_out_game(WindowView *view, Point size, const Session *session);

/* The panel's help, pause or report, over the game. */
void lay_out_card(WindowView *view, Box board);
