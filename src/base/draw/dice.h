/* Dice as they are seen, in shapes and in characters. */
#pragma once

#include "base/draw/grid.h"
#include "base/draw/scene.h"

enum { MAX_DICE = 2 };

typedef struct {
    int face;        /* 0 for one that is yet to be rolled */
    double progress; /* it tumbles while this is under 1 */
    bool spurned;    /* the other one was taken */
    bool hinted;
    const char *key; /* that takes it, while a person at a keyboard is asked; else NULL */
} Die;

typedef struct {
    int count;
    Die list[MAX_DICE];
} Dice;

/* What a die shows at this moment of its tumble. */
int die_face_seen(int face, double progress);

/* The nine places count row by row. */
bool die_has_pip(int face, int place);

/* The largest die in characters of which so many fit side by side; or none, of no size. */
Room die_size_within(Room room, int count);
int dice_width(Room size, int count);

/* Each key goes on the row under its die. */
void grid_dice(Grid *grid, int x, int y, Room size, const Dice *dice);

/* What marks a die's cell, or any other answer, on a grid. */
Pen grid_answer_pen(bool hinted);

/* With a halo if it is hinted, and its key on a cap at its foot. */
void scene_die(Scene *scene, const Die *die, Point centre, double size);
