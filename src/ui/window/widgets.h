/* The parts that every screen of the window is made of. Each adds shapes to a scene, within a box that it
 * is given. Text shrinks until it fits. */
#pragma once

#include "base/draw/figures.h"
#include "ui/window/layout.h"

enum { GAP = 12, PAGE_MARGIN = 24, CORNER = 14, KEY_SIZE = 24 };

/* Each takes a strip off one side of `box`, and then a gap, and returns the strip. */
Box cut_top(Box *box, double height, double gap);
Box cut_bottom(Box *box, double height, double gap);
Box cut_left(Box *box, double width, double gap);
Box cut_right(Box *box, double width, double gap);

/* One of `count` equal columns. */
Box column_of(Box box, int index, int count, double gap);

static inline TextStyle plain_type(Ink ink, double size) {
    return (TextStyle){.ink = ink, .size = size, .align = ALIGN_LEFT};
}

static inline TextStyle bold_type(Ink ink, double size) {
    return (TextStyle){.ink = ink, .size = size, .bold = true, .align = ALIGN_LEFT};
}

static inline TextStyle aligned(TextStyle type, Align align) {
    type.align = align;
    return type;
}

void widget_raised(Scene *scene, Box box, Ink paper, Ink edge, double thickness);

/* A raised card; `outline` may be INK_NONE. */
void widget_card(Scene *scene, Box box, Ink outline);
void widget_key(Scene *scene, Point centre, const char *key, Ink paper, Ink ink);

/* Wraps the text into the top of `box`, and takes from the box what it used. */
void widget_lines(Scene *scene, Box *box, const char *text, TextStyle type);

/* A paragraph to each line of the text, all shrunk alike until they fit. */
void widget_paragraphs(Scene *scene, Box box, const char *text, TextStyle type);
double widget_paragraphs_height(const char *text, TextStyle type, double width);

typedef struct {
    int count;
    double pitch;
    int index, number; /* of the item that is brought into view, each time that its number changes */
} ListShape;

/* If the items do not all fit, takes a scroll bar off the right of `box`. Returns the end of those that
 * show, which begin at scroll->first. */
int widget_list(WindowView *view, Box *box, Scroll *scroll, ListShape shape);
