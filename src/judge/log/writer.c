#include "judge/log/writer.h"

#include "judge/log/move.h"

static void add_row(Text *csv, const Game *game, const Row *row) {
    for (int column = 0; column < game->log->column_count; column++) {
        if (column > 0) text_add(csv, ",");
        move_add_cell(csv, game, column, row->cell[column]);
    }
    text_add(csv, "\n");
}

char *log_write_csv(const Match *match) {
    const Game *game = match_game(match);
    Text csv = text_new(LANG_EN);
    for (int column = 0; column < game->log->column_count; column++)
        text_add(text_then(&csv, ","), game->log->columns[column].names[LANG_EN]);
    text_add(&csv, "\n");

    Move move = {.after = book_start(&match->book)};
    for (const HistoryEntry *entry = match->history; entry < match->history + match->length; entry++) {
        if (action_interrupts(entry->action)) continue;
        if (entry->opens_move) {
            move.before = move.after;
            move_begin(&move, &match->book);
        }
        if (entry->kind == STEP_LAYOUT)
            book_apply(&match->book, &move.after, entry->action, NULL);
        else if (move_take(&move, &match->book, entry->action))
            add_row(&csv, game, &move.row);
    }
    if (match->ended_early) text_add(&csv, LOG_ENDED_EARLY);
    /* The rows cannot show that time ran out. */
    if (match->timed_out && match_winner(match) == NOBODY) text_add(&csv, "@recreo draw\n");
    if (match->timed_out && match_winner(match) != NOBODY)
        text_printf(&csv, "@recreo winner %d\n", match_winner(match) + 1);
    return csv.chars;
}
