/* The terminal device on Windows' console, which has sixteen colours and cannot be suspended. */
#include "ui/terminal/device.h"

#include "os/cells.h"
#include "os/console.h"
#include "ui/front_end.h"

enum {
    BLACK = 0,
    CYAN = CELL_GREEN | CELL_BLUE,
    PURPLE = CELL_RED | CELL_BLUE,
    YELLOW = CELL_RED | CELL_GREEN,
    GREY = YELLOW | CELL_BLUE,
    WHITE = GREY | CELL_BRIGHT
};

bool terminal_is_usable(void) {
    return console_is_terminal();
}

bool device_open(void) {
    return cells_open();
}

void device_close(void) {
    cells_close();
}

void device_suspend(void) {
}

GridSize device_size(void) {
    return (GridSize){cells_columns(), cells_rows()};
}

void device_erase(void) {
    cells_erase();
}

/* The nearest of the sixteen. There are no soft colours, so those are grey. */
static int colour_of(Ink ink) {
    static const int colours[INK_COUNT] = {[INK_PAGE] = WHITE,
                                           [INK_CARD] = WHITE,
                                           [INK_EDGE] = GREY,
                                           [INK_MUTED] = CELL_BRIGHT,
                                           [INK_ACCENT] = CELL_BLUE,
                                           [INK_ON_ACCENT] = WHITE,
                                           [INK_ALERT] = CELL_RED,
                                           [INK_BOARD] = GREY,
                                           [INK_WHITE] = WHITE,
                                           [INK_GREY] = CELL_BRIGHT,
                                           [INK_IVORY] = WHITE,
                                           [INK_SAND] = GREY,
                                           [INK_FELT] = CELL_GREEN,
                                           [INK_FELT_LIGHT] = WHITE,
                                           [INK_WOOD] = YELLOW,
                                           [INK_GOLD] = YELLOW | CELL_BRIGHT,
                                           [INK_STEEL] = CYAN,
                                           [INK_ORANGE] = CELL_RED | CELL_BRIGHT,
                                           [INK_PURPLE] = PURPLE,
                                           [INK_MAROON] = CELL_RED,
                                           [INK_STONE] = GREY,
                                           [INK_CHALK] = WHITE,
                                           [INK_RED] = CELL_RED,
                                           [INK_BLUE] = CELL_BLUE,
                                           [INK_YELLOW] = YELLOW | CELL_BRIGHT,
                                           [INK_GREEN] = CELL_GREEN,
                                           [INK_RED_SOFT] = GREY,
                                           [INK_BLUE_SOFT] = GREY,
                                           [INK_YELLOW_SOFT] = GREY,
                                           [INK_GREEN_SOFT] = GREY,
                                           [INK_RED_DEEP] = CELL_RED,
                                           [INK_BLUE_DEEP] = CELL_BLUE,
                                           [INK_YELLOW_DEEP] = YELLOW,
                                           [INK_GREEN_DEEP] = CELL_GREEN};
    return colours[ink];
}

static CellColours colours_of(Pen pen) {
    CellColours usual = cells_usual_colours();
    if (pen.paper == INK_NONE)
        return (CellColours){pen.strong && usual.ink == GREY ? WHITE : usual.ink, usual.paper};
    if (!console_has_colour()) return pen.strong ? (CellColours){usual.paper, usual.ink} : usual;
    CellColours colours = {colour_of(pen.ink), colour_of(pen.paper)};
    if (colours.ink == colours.paper) colours.ink = colours.paper == BLACK ? WHITE : BLACK;
    return colours;
}

void device_put(int x, int y, uint32_t character, int columns, Pen pen) {
    cells_put(x, y, character, columns, colours_of(pen));
}

void device_show(void) {
    cells_show();
}

bool device_read_key(Millis patience, Key *key) {
    return cells_read_key(patience, key);
}

WakeReason device_wait(Millis timeout, Key *key) {
    if (cells_fit()) return WOKE_TO_RESIZE;
    WakeReason waking = wait_for_input(timeout);
    return waking != WOKE_TO_INPUT || cells_read_key(0, key) ? waking : WOKE_ON_TIME;
}
