#include "judge/marks/judge.h"

#include "judge/referee/series.h"

Interpretation interpretation_plain(const Variant *variant) {
    Interpretation interpretation = {*variant};
    for (int choice = 0; choice < MAX_CHOICES; choice++) interpretation.meaning[choice] = choice;
    return interpretation;
}

SeenLayout interpretation_layout(const Interpretation *interpretation, const PlayedGame *game) {
    SeenLayout layout = *game->layout;
    for (int i = 0; i < layout.count; i++) layout.things[i].at.x += interpretation->shift;
    return layout;
}

Row interpretation_row(const Interpretation *interpretation, const PlayedGame *game, int index) {
    const LogFormat *format = interpretation->variant.game->log;
    int die = move_column_of(format, STEP_DIE), choice = move_column_of(format, STEP_CHOICE);
    Row row = game->moves[index].row;
    row_shift(&row, format, interpretation->shift);
    if (row.cell[COLUMN_PLAYER] >= 0) row.cell[COLUMN_PLAYER] += 1 - game->first_player;
    if (choice != NO_COLUMN && cell_is_between(row.cell[choice], 0, MAX_CHOICES - 1))
        row.cell[choice] = interpretation->meaning[(int)row.cell[choice]];
    if (game->places && row.cell[die] != CELL_LEFT_OUT) row.cell[die] += interpretation->die_offset;
    return row;
}
