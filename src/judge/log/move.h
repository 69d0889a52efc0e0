/* One whole move, played through the game's own rules, and the row that it writes. Call move_begin, and then
 * move_take for each step until it returns true. Export plays a match's history through it, and the referee
 * every move that could come next. */
#pragma once

#include "engine/log_format.h"

typedef struct {
    int player;
    int choice; /* the latest that was made in it, as one of the game's; or NO_ACTION */
    Step next;
    Row row; /* its player counts from 1 */
    State before, after;
    Events events;
} Move;

/* Begins a move from `move->before`. */
void move_begin(Move *move, const Rulebook *book);

/* Takes a step, and notes its action in the row. True when that ends the move: its row is then whole. */
bool move_take(Move *move, const Rulebook *book, int action);

/* As assignment, but far quicker, since it copies only what is in use. */
void move_copy(Move *to, const Move *from, const Rulebook *book);

/* The column that holds a step's action, or NO_COLUMN. */
int move_column_of(const LogFormat *format, StepKind kind);

/* The actions that such a column can hold are all below this. */
int move_most_actions(const Column *column);

/* The cell that stands in such a column for an action. */
int move_cell_of(const Column *column, int action);

/* The action that a row holds for a kind of step, or NO_ACTION. */
int move_action_in(const Row *row, const LogFormat *format, StepKind kind);

/* A cell as export writes it. */
const char *move_add_cell(Text *text, const Game *game, int column, double cell);
