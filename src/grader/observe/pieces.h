/* Which of the things on a canvas are the players' pieces, and how large a cell is. */
#pragma once

#include "grader/observe/sightings.h"

typedef struct {
    int thing;    /* or NO_THING */
    Point home;   /* where it waits before it first moves, on the canvas */
    Point offset; /* from the middle of its cell, so that two on one cell can both be seen */
} Piece;

typedef struct {
    double cell;
    Piece of[MAX_PLAYERS];
} Pieces;

Pieces pieces_find(const Canvas *canvas, const CanvasWatching *watching);

/* The middle of the cell that a piece is on, in the assignment's units. */
Point pieces_place(const Pieces *pieces, const CanvasWatching *watching, int player, Point seen);
