/* Dice as they are seen, in shapes and in characters. A die that is being rolled runs through other faces,
 * and shows its own once its `progress` is 1. What is drawn depends only on the Die. */
#pragma once

#include "base/draw/grid.h"
#include "base/draw/scene.h"

enum { MAX_DICE = 2 };

typedef struct {
    int face;        /* 0 for one that is yet to be rolled */
    double progress; /* it tumbles while this is under 1 */
    bool not_taken;  /* the other one was taken */
    bool hinted;
    const char *key; /* the key that takes it, while a person at a keyboard is asked; else NULL */
} Die;

typedef struct {
    int count;
    Die list[MAX_DICE];
} Dice;

/* The largest size, in characters, at which so many dice fit side by side. It is 0 by 0 if none does. */
GridSize die_size_within(GridSize room, int count);
int dice_width(GridSize size, int count);

/* Each key goes on the row under its die. */
void grid_dice(Grid *grid, int x, int y, GridSize size, const Dice *dice);

/* The pen that marks an answer on a grid, such as the cell where a die leads. */
Pen grid_answer_pen(bool hinted);

/* The die alone. `size` is its side. */
void figure_die(Scene *scene, int face, Point centre, double size, double progress);

/* The die with a halo if it is hinted, and its key on a cap at its foot. */
void scene_die(Scene *scene, const Die *die, Point centre, double size);
