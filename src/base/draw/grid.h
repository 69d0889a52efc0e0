/* A board in characters, for the terminal and the dialogue. Every character in it is one column wide, and
 * (0,0) is the top left. A game fills a grid, and the front end copies it to the screen. It must read well
 * with its colours taken away. */
#pragma once

#include "base/draw/palette.h"
#include "base/text/text.h"

/* The room that a grid can always count on. A plain one leaves some for the players and the words around it.
 * A framed one may fill the screen, since those are written on its top and bottom rows; that is room for two
 * players. */
enum { GRID_PLAIN_WIDTH = 52, GRID_PLAIN_HEIGHT = 17, GRID_FRAMED_WIDTH = 72, GRID_FRAMED_HEIGHT = 22 };

/* The most that it is ever offered. */
enum { GRID_MAX_WIDTH = 160, GRID_MAX_HEIGHT = 48 };

/* In columns and rows. */
typedef struct {
    int width, height;
} GridSize;

typedef struct {
    int x, y;
} GridPlace;

typedef struct {
    int x, y, width, height;
} Area;

typedef struct {
    Ink ink, paper; /* the colours of the character, and behind it */
    bool strong;    /* a piece or a ball: it stands out even on a terminal with no colours */
} Pen;

typedef struct {
    uint32_t character;
    Pen pen;
} GridCell;

typedef struct {
    int width, height;
    bool framed;
    int focus_row;                     /* where the action is, so that a message can keep clear of it */
    bool is_bare_row[GRID_MAX_HEIGHT]; /* of a framed board: a message there would hide no piece */
    GridCell cells[GRID_MAX_HEIGHT][GRID_MAX_WIDTH];
} Grid;

/* Each clears the grid. The last two may also take all of `room`, which is what the front end offers. */
void grid_start(Grid *grid, int width, int height);
void grid_start_within(Grid *grid, GridSize room, int width, int height);
void grid_start_framed(Grid *grid, GridSize room, int width, int height, Pen frame);

/* Drawing off the grid does nothing, and a pen with no paper keeps the paper that is there. */
void grid_write(Grid *grid, int x, int y, const char *text, Pen pen);
void grid_write_centred(Grid *grid, int x, int y, int width, const char *text, Pen pen);
void grid_fill(Grid *grid, int x, int y, int width, int height, const char *character, Pen pen);
void grid_box(Grid *grid, int x, int y, int width, int height, Pen pen);
void grid_round_box(Grid *grid, int x, int y, int width, int height, Pen pen);

/* A player's piece, three columns wide: a number from 1 to 4, inside the shape of their seat. */
const char *grid_piece(int player, int number);
Pen grid_piece_pen(int player);

/* The same, five columns by three rows about this middle. */
void grid_large_piece(Grid *grid, int x, int y, int player, int number);

/* One row as a line of text, without its colours or its trailing spaces. */
void grid_add_row(const Grid *grid, int y, Text *text);
