#include "judge/log/move.h"

void move_begin(Move *move, const Rulebook *book) {
    memcpy(&move->after, &move->before, book_state_size(book));
    move->next = book_next_step(book, &move->before);
    move->player = move->next.player;
    move->choice = NO_ACTION;
    move->events.count = 0;
    for (int column = 0; column < MAX_COLUMNS; column++) move->row.cell[column] = CELL_BLANK;
    move->row.cell[COLUMN_PLAYER] = move->player + 1;
}

void move_copy(Move *to, const Move *from, const Rulebook *book) {
    memcpy(to, from, offsetof(Move, before) + book_state_size(book));
    memcpy(&to->after, &from->after, book_state_size(book));
    memcpy(&to->events, &from->events, offsetof(Events, list) + (size_t)from->events.count * sizeof(Event));
}

int move_column_of(const LogFormat *format, StepKind kind) {
    static const Content contents[] = {
        [STEP_DIE] = HOLDS_DIE, [STEP_SPIN] = HOLDS_SPIN, [STEP_CHOICE] = HOLDS_CHOICE};
    if (kind == STEP_LAYOUT || kind == STEP_OVER) return NO_COLUMN;
    for (int column = 0; column < format->column_count; column++)
        if (format->columns[column].content == contents[kind]) return column;
    return NO_COLUMN;
}

int move_most_actions(const Column *column) {
    if (column->content != HOLDS_SPIN) return DIE_FACES;
    int count = 0;
    while (column->codes[count].words) count++;
    return count;
}

int move_cell_of(const Column *column, int action) {
    if (column->content == HOLDS_SPIN) return column->codes[action].number;
    return column->content == HOLDS_DIE ? action + 1 : action;
}

int move_action_in(const Row *row, const LogFormat *format, StepKind kind) {
    int index = move_column_of(format, kind);
    if (index == NO_COLUMN) return NO_ACTION;
    const Column *column = &format->columns[index];
    for (int action = 0; action < move_most_actions(column); action++)
        if (row->cell[index] == move_cell_of(column, action)) return action;
    return NO_ACTION;
}

static void note_choice(Move *move, const Rulebook *book, int action) {
    int face = book_face_taken(book, &move->after, action);
    if (face) move->row.cell[move_column_of(book->variant.game->log, STEP_DIE)] = face;
    move->choice = move->next.first_choice + action;
}

bool move_take(Move *move, const Rulebook *book, int action) {
    const LogFormat *format = book->variant.game->log;
    int column = move_column_of(format, move->next.kind);
    if (column != NO_COLUMN) move->row.cell[column] = move_cell_of(&format->columns[column], action);
    if (move->next.kind == STEP_CHOICE) note_choice(move, book, action);
    assert(step_offers(move->next, action));
    book->mechanics->apply(book->rules, &move->after, action, &move->events);

    move->next = book_next_step(book, &move->after);
    if (move->next.kind != STEP_OVER && !move->next.opens_move) return false;
    Played played = {book->rules, &move->before, &move->after, &move->events, move->player};
    format->write(&played, &move->row);
    return true;
}

const char *move_add_cell(Text *text, const Game *game, int column, double cell) {
    const Column *format = &game->log->columns[column];
    if (cell == CELL_BLANK) return text->chars;
    if (format->content == HOLDS_CHOICE) return text_add(text, game->choices[(int)cell].id);
    return text_printf(text, "%.*f", format->decimals, cell);
}
