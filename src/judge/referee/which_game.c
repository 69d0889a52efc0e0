#include "judge/referee/which_game.h"

#include "games/catalogue.h"
#include "judge/log/cell.h"
#include "judge/log/reader.h"
#include "judge/referee/series.h"

enum { SAMPLED_ROWS = 40, FEWEST_SUITED = 25 };

/* A value from a short list says more than a number does, since any game's columns take numbers. */
static int suitability(const Game *game, const Row *row) {
    int total = 0;
    for (int column = 0; column < game->log->column_count; column++) {
        const Column *format = &game->log->columns[column];
        if (row->cell[column] == CELL_LEFT_OUT) continue;
        if (!cell_is_possible(game, column, row->cell[column]))
            total--;
        else
            total += format->codes || format->content == HOLDS_CHOICE ? 2 : 1;
    }
    return total;
}

static int shape_of(const Log *log) {
    int total = 0, rows = 0;
    for (int i = 0; i < log->count && rows < SAMPLED_ROWS; i++) {
        LogRow row = log_row(log, i);
        if (row.kind != ROW_MOVE) continue;
        total += suitability(log->game, &row.row);
        rows++;
    }
    return 10 * total / max_int(rows, 1);
}

Fit guess_fit(Books *books, const Game *game, const char *text) {
    Log log;
    Fit fit = {0};
    if (game->log && log_read(&log, game, text, false, TEXT(LANG_EN, TEXT_WORD))) {
        Trial trial;
        Reading reading = {books, &log, variant_default(game)};
        fit = (Fit){game, log.named, shape_of(&log), series_read_game(&reading, 0, &trial).moves};
    }
    if (game->log) log_free(&log);
    return fit;
}

static int compare_fits(const Fit *a, const Fit *b) {
    if (a->named != b->named) return a->named - b->named;
    return a->shape != b->shape ? a->shape - b->shape : a->moves - b->moves;
}

Fit guess_game(Books *books, const char *text, bool *has_rows) {
    Fit best = {0};
    bool tied = false;
    for (const Game *const *game = games; *game; game++) {
        Fit fit = guess_fit(books, *game, text);
        if (!fit.game) continue;
        int order = best.game ? compare_fits(&fit, &best) : 1;
        if (order >= 0) tied = order == 0;
        if (order > 0) best = fit;
    }
    *has_rows = best.game != NULL;
    if (tied || (best.named == 0 && best.moves == 0 && best.shape < FEWEST_SUITED)) best.game = NULL;
    return best;
}

bool guess_why_unreadable(const char *text, Text *message) {
    enum { FEWEST_NAMED = 2 };
    int most_named = FEWEST_NAMED - 1, fewest_missing = 0;
    for (const Game *const *game = games; *game; game++) {
        if (!(*game)->log) continue;
        Log log;
        Text *why = TEXT(message->lang, TEXT_PARAGRAPH);
        log_read(&log, *game, text, false, why);
        int missing = count_bits(log.needed & ~log.columns);
        if (log.named > most_named || (log.named == most_named && missing < fewest_missing)) {
            most_named = log.named;
            fewest_missing = missing;
            text_add(text_clear(message), why->chars);
        }
        log_free(&log);
    }
    return most_named >= FEWEST_NAMED;
}
