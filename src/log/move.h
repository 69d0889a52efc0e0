/* One whole move, played through the engine's rules, and the row that it writes. */
#pragma once

#include "engine/log_format.h"

typedef struct {
    int player;
    State before, after;
    Events events;
    Row row; /* its player counts from 1 */
} Move;

/* Begins a move from `move->before`. */
void move_begin(Move *move, const Rulebook *book);

/* Takes a step, and notes in the row a die or a choice. True when that ends the move: its row is then whole.
 */
bool move_take(Move *move, const Rulebook *book, int action);

/* The column that holds a step's action, or NO_COLUMN; and the cell that stands there for an action. */
int move_column_of(const LogFormat *format, StepKind kind);

static inline int move_cell_of(StepKind kind, int action) {
    return action + (kind == STEP_DIE);
}

/* A cell as export writes it. */
const char *move_add_cell(Text *text, const Game *game, int column, double cell);
