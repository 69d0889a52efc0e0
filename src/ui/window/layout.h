/* The window's screens, as scenes. Each is laid out afresh for every frame, by cutting strips off a box.
 * Whatever can be clicked is a target in the scene, with a number from below. Nothing here knows of SDL,
 * so tests need no display. */
#pragma once

#include "play/menu/menu.h"
#include "play/session/panel.h"

enum { USUAL_WIDTH = 1180, USUAL_HEIGHT = 760, TIGHTEST_WIDTH = 920, TIGHTEST_HEIGHT = 640 };

/* The window's own targets; lower numbers are a board's actions. A menu item or a panel's button adds its
 * index to CLICK_ITEM, a dial's left arrow to CLICK_LESS, and a review's mistake to CLICK_MISTAKE. */
enum { CLICK_NOTHING = 100, CLICK_CLOSE, CLICK_PAGE_UP, CLICK_PAGE_DOWN };
enum { CLICK_ITEM = 200, CLICK_LESS = 300, CLICK_MISTAKE = 400 };

/* The part of a long list that shows. Laying the list out brings `first` back within it. */
typedef struct {
    int first, rows;
    int followed; /* the number of the item last brought into view, from 1 */
} Scroll;

/* A screen, and what goes into it. It is large: allocate it. */
typedef struct {
    Scene scene;
    Theme theme;
    char title[3 * TEXT_LINE]; /* for the title bar, which screen readers speak */
    int hovered;               /* the action under the pointer */
    bool report_closed;
    Scroll moves, mistakes;

    Scene board; /* or the review's chart */
    Panel panel;
    Match preview;
} WindowView;

void lay_out_menu(WindowView *view, Point size, const Menu *menu);
void lay_out_game(WindowView *view, Point size, const Session *session);

/* The list that a game's screen has now. */
static inline Scroll *view_list(WindowView *view) {
    return view->panel.card.kind == CARD_REVIEW ? &view->mistakes : &view->moves;
}
