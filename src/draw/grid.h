/* A board in characters, one column wide each. It must read well with its colours taken away. */
#pragma once

#include "draw/palette.h"
#include "text/text.h"

/* A plain grid leaves room for the players and the words around it. A framed one may fill the screen, since
 * those are written on its top and bottom rows; that is room for two players. */
enum { GRID_PLAIN_WIDTH = 52, GRID_PLAIN_HEIGHT = 17, GRID_MAX_WIDTH = 72, GRID_MAX_HEIGHT = 22 };

typedef struct {
    Ink ink, paper;
    bool strong; /* a piece or a ball: it stands out even on a terminal with no colours */
} Pen;

typedef struct {
    uint32_t character;
    Pen pen;
} GridCell;

typedef struct {
    int width, height;
    bool framed;
    int focus_row; /* where the action is, so that a message can keep clear of it */
    GridCell cells[GRID_MAX_HEIGHT][GRID_MAX_WIDTH];
} Grid;

void grid_start(Grid *grid, int width, int height);
void grid_start_framed(Grid *grid, int width, int height, Pen frame);

/* Drawing off the grid does nothing, and a pen with no paper keeps the paper that is there. */
void grid_write(Grid *grid, int x, int y, const char *text, Pen pen);
void grid_fill(Grid *grid, int x, int y, int width, int height, const char *character, Pen pen);
void grid_box(Grid *grid, int x, int y, int width, int height, Pen pen);

/* A player's piece, three columns wide: its number inside its shape. */
const char *grid_piece(int player);
Pen grid_piece_pen(int player);

void grid_add_row(const Grid *grid, int y, Text *text);
