/* Windows' console as a grid of cells, and its keys. Other systems have ncurses for this. cells_put draws
 * into a picture in memory, and cells_show copies all of it to the screen at once. */
#pragma once

#include "base/base.h"
#include "base/input/key.h"

/* A colour is a sum of these. */
enum { CELL_BLUE = 1, CELL_GREEN = 2, CELL_RED = 4, CELL_BRIGHT = 8 };

typedef struct {
    int ink, paper;
} CellColours;

/* What was on the screen comes back when it is closed. */
bool cells_open(void);
void cells_close(void);

/* The user's own. */
CellColours cells_usual_colours(void);

/* Of the picture, which follows the window when cells_fit is called. That returns whether the size has
 * changed. */
int cells_columns(void);
int cells_rows(void);
bool cells_fit(void);

void cells_erase(void);
void cells_put(int x, int y, uint32_t character, int columns, CellColours colours);
void cells_show(void);

/* A key that is pressed within so long. */
bool cells_read_key(Millis patience, Key *key);
