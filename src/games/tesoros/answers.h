/* What to show of each answer while a person is being asked: which die to take, or whether to pay or retreat.
 * The grid and the scene both mark it on the cell where it leads. */
#pragma once

#include "games/tesoros/look.h"

typedef struct {
    int cell, face; /* where it leads; and its die's face, or 0 */
    int retreat_to; /* where it may end instead; or 0 */
    Item item;      /* that might be picked up there */
    bool harms;
    const char *key; /* NULL where there is no keyboard */
    char note[TEXT_WORD];
} TesorosAnswer;

TesorosAnswer tesoros_answer(const Frame *frame, int action);
