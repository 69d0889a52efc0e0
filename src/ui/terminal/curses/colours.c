#include "ui/terminal/curses/colours.h"

#include "os/console.h"

#include <curses.h>

static bool coloured;
static short pairs[INK_COUNT][INK_COUNT], pair_count;

void colours_open(void) {
    coloured = console_has_colour() && has_colors() && start_color() == OK;
    if (coloured) use_default_colors();
}

static short basic_colour(Ink ink, bool as_paper) {
    static const short players[] = {COLOR_RED, COLOR_BLUE, COLOR_YELLOW, COLOR_GREEN};
    if (as_paper && ink >= INK_RED_SOFT && ink < INK_RED_DEEP) return COLOR_WHITE;
    if (ink >= INK_RED) return players[(ink - INK_RED) % COUNT(players)];
    switch (ink) {
    case INK_FELT: return COLOR_GREEN;
    case INK_GOLD:
    case INK_ORANGE: return COLOR_YELLOW;
    case INK_PURPLE: return COLOR_MAGENTA;
    case INK_ALERT:
    case INK_MAROON: return COLOR_RED;
    case INK_ACCENT: return COLOR_BLUE;
    case INK_FELT_DEEP:
    case INK_TEXT:
    case INK_BLACK:
    case INK_GREY:
    case INK_WOOD:
    case INK_WOOD_DEEP: return COLOR_BLACK;
    default: return COLOR_WHITE;
    }
}

/* The basic green and yellow are too bright to carry white, or each other. */
static short basic_ink(Pen pen) {
    short paper = basic_colour(pen.paper, true);
    if (paper == COLOR_GREEN || paper == COLOR_YELLOW) return COLOR_BLACK;
    return basic_colour(pen.ink, false);
}

/* The nearest colours of xterm's cube, picked by eye where arithmetic would turn them grey or pink. */
static short extended_colour(Ink ink) {
    static const short colours[INK_COUNT] = {
        [INK_PAGE] = 230,       [INK_CARD] = 231,      [INK_EDGE] = 253,        [INK_TEXT] = 235,
        [INK_MUTED] = 241,      [INK_ACCENT] = 24,     [INK_ON_ACCENT] = 231,   [INK_ALERT] = 124,
        [INK_BOARD] = 253,      [INK_WHITE] = 231,     [INK_BLACK] = 16,        [INK_GREY] = 241,
        [INK_IVORY] = 230,      [INK_SAND] = 187,      [INK_FELT] = 29,         [INK_FELT_DEEP] = 22,
        [INK_FELT_LIGHT] = 115, [INK_WOOD] = 130,      [INK_WOOD_DEEP] = 94,    [INK_GOLD] = 220,
        [INK_STEEL] = 110,      [INK_ORANGE] = 208,    [INK_PURPLE] = 91,       [INK_MAROON] = 88,
        [INK_RED] = 160,        [INK_BLUE] = 26,       [INK_YELLOW] = 220,      [INK_GREEN] = 29,
        [INK_RED_SOFT] = 217,   [INK_BLUE_SOFT] = 153, [INK_YELLOW_SOFT] = 228, [INK_GREEN_SOFT] = 158,
        [INK_RED_DEEP] = 88,    [INK_BLUE_DEEP] = 18,  [INK_YELLOW_DEEP] = 136, [INK_GREEN_DEEP] = 22};
    return colours[ink];
}

static short pair_for(Pen pen) {
    short *pair = &pairs[pen.ink][pen.paper];
    if (*pair || pair_count + 1 >= COLOR_PAIRS) return *pair;
    pair_count++;
    *pair = pair_count;
    if (COLORS == 256)
        init_pair(*pair, extended_colour(pen.ink), extended_colour(pen.paper));
    else
        init_pair(*pair, basic_ink(pen), basic_colour(pen.paper, true));
    return *pair;
}

/* A colour is only ever written on a paper of ours, so it reads the same on a light terminal and a dark one.
 */
void colours_use(Pen pen) {
    bool papered = pen.paper != INK_NONE;
    attr_t attributes = A_NORMAL;
    /* Bold black comes out grey on many terminals. */
    bool is_basic_black = coloured && papered && COLORS != 256 && basic_ink(pen) == COLOR_BLACK;
    if (pen.strong && !is_basic_black) attributes |= A_BOLD;
    if (pen.strong && papered && !coloured) attributes |= A_REVERSE;
    attr_set(attributes, coloured && papered ? pair_for(pen) : 0, NULL);
}
