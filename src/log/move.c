#include "log/move.h"

void move_begin(Move *move, const Rulebook *book) {
    move->after = move->before;
    move->player = book_next_step(book, &move->before).player;
    move->events.count = 0;
    for (int column = 0; column < MAX_COLUMNS; column++) move->row.cell[column] = CELL_BLANK;
    move->row.cell[COLUMN_PLAYER] = move->player + 1;
}

int move_column_of(const LogFormat *format, StepKind kind) {
    if (kind != STEP_DIE && kind != STEP_CHOICE) return NO_COLUMN;
    for (int column = 0; column < format->column_count; column++)
        if (format->columns[column].content == (kind == STEP_DIE ? HOLDS_DIE : HOLDS_CHOICE)) return column;
    return NO_COLUMN;
}

bool move_take(Move *move, const Rulebook *book, int action) {
    const LogFormat *format = book->variant.game->log;
    StepKind kind = book_next_step(book, &move->after).kind;
    int column = move_column_of(format, kind);
    if (column != NO_COLUMN) move->row.cell[column] = move_cell_of(kind, action);
    book_apply(book, &move->after, action, &move->events);

    Step next = book_next_step(book, &move->after);
    if (next.kind != STEP_OVER && !next.opens_move) return false;
    Frame frame = {
        .rules = book->rules, .before = &move->before, .after = &move->after, .events = &move->events};
    format->write(&frame, move->player, &move->row);
    return true;
}

const char *move_add_cell(Text *text, const Game *game, int column, double cell) {
    const Column *format = &game->log->columns[column];
    if (cell == CELL_BLANK) return text->chars;
    if (format->content == HOLDS_CHOICE) return text_add(text, game->choices[(int)cell].id);
    return text_printf(text, "%.*f", format->decimals, cell);
}
