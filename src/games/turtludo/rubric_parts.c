#include "games/turtludo/rubric_parts.h"

int ludo_logged_step(const Case *heard, const Row *row) {
    enum { FURTHEST = 10000 };
    const LudoRules *rules = heard->move.rules;
    const double *cell = row->cell;
    if (cell[POSITION] != CELL_LEFT_OUT)
        return cell_is_between(cell[POSITION], -FURTHEST, FURTHEST) ? (int)cell[POSITION] : NO_STEP;
    if (!cell_is_between(cell[COLUMN_PLAYER], 1, MAX_PLAYERS)) return NO_STEP;
    for (int step = 0; step < rules->track_length; step++) {
        LudoPlace place = ludo_turned(rules->track[step], (int)cell[COLUMN_PLAYER] - 1);
        if (place.x * LUDO_CELL_UNITS == cell[X] && place.y * LUDO_CELL_UNITS == cell[Y]) return step;
    }
    return NO_STEP;
}

int ludo_last_logged_step(const Case *heard) {
    const Row *row = case_movers_row(heard);
    return row ? ludo_logged_step(heard, row) : 0;
}
