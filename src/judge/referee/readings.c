#include "judge/referee/readings.h"

/* The values of an option that a log can tell apart, or NULL. */
static const char *const *readings_of(const Option *option) {
    return option->role == ROLE_SPARE_DICE ? NULL : option->names;
}

/* Whether changing exactly so many options, from `first` on, leaves no wrong row. If so they stay changed. */
static bool fix(Reading *reading, int first, int changes) {
    if (changes == 0) {
        Trial trial;
        return series_read(reading, &trial).last.fault == FAULT_NONE;
    }
    const Game *game = reading->variant.game;
    for (int option = first; option < game->option_count; option++) {
        const char *const *names = readings_of(&game->options[option]);
        int original = reading->variant.value[option];
        for (int value = 0; names && names[value]; value++) {
            reading->variant.value[option] = value;
            if (value != original && fix(reading, option + 1, changes - 1)) return true;
        }
        reading->variant.value[option] = original;
    }
    return false;
}

Changes readings_that_fit(const Reading *reading) {
    Reading other = *reading;
    for (int changes = 1; changes <= other.variant.game->option_count; changes++)
        if (fix(&other, 0, changes)) break;
    return variant_changes(&other.variant, &reading->variant);
}

Changes readings_untested(const Reading *reading) {
    const Game *game = reading->variant.game;
    Changes untested = {0};
    for (int option = 0; option < game->option_count; option++) {
        const char *const *names = readings_of(&game->options[option]);
        for (int value = 0; names && names[value]; value++) {
            if (value == reading->variant.value[option]) continue;
            Reading other = *reading;
            other.variant.value[option] = value;
            Trial trial;
            Series series = series_read(&other, &trial);
            if (!series_is_ok(&series)) continue;
            assert(untested.count < COUNT(untested.list));
            untested.list[untested.count++] = (Change){option, value};
        }
    }
    return untested;
}

/* The row after the last that is legal with this shift. */
static int end_when_shifted(const Reading *reading, const GameRows *rows, int shift, unsigned players) {
    Reading shifted = *reading;
    shifted.shift = shift;
    shifted.shifted_players = players;
    Trial trial;
    return series_read_game(&shifted, rows->first, &trial).end;
}

bool readings_suggest_numbering(const Reading *reading, const GameRows *rows, const Trial *trial) {
    const Column *column = &reading->variant.game->log->columns[trial->column];
    if ((trial->fault != FAULT_CELL && trial->fault != FAULT_LAYOUT) || !column->numbers_cells) return false;
    /* The program may count from 1 where the rules count from 0, or the other way round. */
    int convincing = rows->end + 1 + MAX_PLAYERS;
    for (int shift = -1; shift <= 1; shift += 2)
        if (end_when_shifted(reading, rows, shift, ~0U) >= min_int(convincing, reading->log->count))
            return true;

    /* Or the program counts every player's cells from the first one's start. Then a later player's first move
     * is further off than any roll, and is right once that gap is added. */
    double gap = trial->nearest.row.cell[trial->column] - trial->wrong.row.cell[trial->column];
    bool is_first_move = !(trial->players_seen & BIT(trial->nearest.player));
    if (!is_first_move || rows->moves == 0) return false;
    if (!cell_is_between(gap, -1000, 1000) || abs((int)gap) < DIE_FACES) return false;
    return end_when_shifted(reading, rows, (int)gap, BIT(trial->nearest.player)) > rows->end;
}
