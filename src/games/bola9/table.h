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
} Table;

/* With its top left corner here. An upright table is turned a quarter clockwise. */
Table bola_table_at(Point corner, bool upright);

Point bola_point(const Table *table, double x, double y);
Point bola_cell_point(const Table *table, int cell);

enum { BOLA_POCKETS = 6 };

/* Where the pockets are drawn. */
void bola_mouths(const Table *table, const BolaRules *rules, Box mouths[BOLA_POCKETS]);

void bola_draw_table(Scene *scene, const Table *table, const Frame *frame);
void bola_draw_ball(Scene *scene, int ball, Point centre, double radius, double least_type);
