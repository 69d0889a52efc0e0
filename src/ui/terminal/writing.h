/* Areas of the screen, and words and boards written in them. An area may be empty, and then nothing is
 * written. */
#pragma once

#include "base/text/utf8.h"
#include "ui/terminal/screen.h"

static const Pen plain_pen = {0}, strong_pen = {.strong = true};
static const Pen highlight_pen = {INK_BLACK, INK_GOLD, true},
                 selected_pen = {INK_ON_ACCENT, INK_ACCENT, true};

/* A piece and the space after it. */
enum { PIECE_COLUMNS = 4 };

/* The middle of the screen: no larger than this, nor than the screen. */
Area area_in_the_middle(int width, int height);

/* These take a strip off an area, or all that is left of it, and return the strip. */
Area area_take_top(Area *area, int rows);
Area area_take_bottom(Area *area, int rows);
Area area_take_left(Area *area, int columns);

static inline Area area_inset(Area area, int columns) {
    return (Area){area.x + columns, area.y, area.width - 2 * columns, area.height};
}

/* These write on an area's first row, if it has one. The first returns the columns that it takes. */
int write_left(Area area, const char *text, Pen pen);
void write_right(Area area, const char *text, Pen pen);
void write_centred(Area area, const char *text, Pen pen);
void write_repeated(Area area, const char *character, Pen pen);

/* "── Moves ──────" */
void write_heading(Area area, const char *text);

/* With a space on each side. */
void write_spaced(int x, int y, int width, const char *text, Pen pen);

/* Takes the piece's columns off the area. */
void write_piece(Area *area, int player, int number);

void write_grid(int x, int y, const Grid *grid);

/* Wraps a text, and writes it from line `first` on. */
void write_lines(Area area, int first, const char *text, Pen pen);

/* The same from the start, with "…" if there is more. */
void write_paragraph(Area area, const char *text, Pen pen);

/* Of the text, once it is wrapped at `limit`. */
int widest_line(const char *text, int limit);
