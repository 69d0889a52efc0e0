/* The table and its balls in shapes. Cells are taller than wide, as in the assignment's terminal, which gives
 * the table a real one's proportions. */
#pragma once

#include "base/draw/figures.h"
#include "games/bola9/bola9.h"

/* From the outermost cells' centres to the table's edge. */
enum { BOLA_RAIL = 60 };

typedef struct {
    Box cells; /* through the centres of the outermost ones */
    bool upright;
} PoolTable;

/* Its top left corner is the scene's. An upright table is turned a quarter clockwise. */
PoolTable bola_table(bool upright);

Point bola_point(const PoolTable *table, double x, double y);
Point bola_cell_point(const PoolTable *table, int cell);

enum { BOLA_POCKETS = 6 };

/* Where the pockets are drawn. */
void bola_mouths(const PoolTable *table, const BolaRules *rules, Box mouths[BOLA_POCKETS]);

void bola_draw_table(Scene *scene, const PoolTable *table, const Frame *frame);
void bola_draw_ball(Scene *scene, int ball, Point centre, double radius, double least_type);
