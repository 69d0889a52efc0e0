#include "referee/trial.h"

#include "log/cell.h"

#include <limits.h>

/* The search among the ways to play one move. */
typedef struct {
    const Rulebook *book;
    const LogFormat *format;
    Row logged;
    Move *exact, *nearest; /* where to leave the move that writes the row, or else comes closest */
    unsigned distance;     /* a bit for each wrong cell, the first column's being the highest */
} Search;

static unsigned weight_of(int column) {
    return BIT(MAX_COLUMNS - 1 - column);
}

static bool cell_agrees(double written, double logged) {
    return written == logged || written == CELL_BLANK || logged == CELL_LEFT_OUT ||
           (logged == CELL_NOT_ZERO && written != 0);
}

static void weigh(Search *search, const Move *move) {
    unsigned distance = 0;
    for (int column = 0; column < search->format->column_count; column++)
        if (!cell_agrees(move->row.cell[column], search->logged.cell[column])) distance |= weight_of(column);
    if (distance >= search->distance) return;
    search->distance = distance;
    *(distance == 0 ? search->exact : search->nearest) = *move;
}

/* Tries each action at the move's next step, or only the one that the row names, until one writes the row. */
static void explore(Search *search, Move *move) {
    Step step = book_next_step(search->book, &move->after);
    int column = move_column_of(search->format, step.kind), first = 0, last = step.outcomes - 1;
    double named =
        column == NO_COLUMN ? CELL_BLANK : search->logged.cell[column] - move_cell_of(step.kind, 0);
    if (cell_is_between(named, first, last)) first = last = (int)named;
    for (int action = first; action <= last && search->distance > 0; action++) {
        Move copy, *further = move; /* the last action can use the move up */
        if (action < last) *(further = &copy) = *move;
        if (move_take(further, search->book, action))
            weigh(search, further);
        else
            explore(search, further);
    }
}

static void remember(Trial *trial, const LogRow *row) {
    const Move *move = &trial->last;
    trial->moves++;
    trial->players_seen |= BIT(move->player);
    trial->rival_moves[move->player].line = 0;
    for (int column = 0; column < MAX_COLUMNS; column++)
        if (row->row.cell[column] != CELL_LEFT_OUT) trial->columns_seen |= BIT(column);
    for (int i = 0; i < move->events.count; i++) {
        const Event *event = &move->events.list[i];
        trial->events_seen |= BIT(event->kind);
        if (event->player != NOBODY && event->player != move->player)
            trial->rival_moves[event->player] = (RivalMove){row->line, i, *move};
    }
    if (book_next_step(trial->book, &move->after).kind == STEP_OVER) trial->end_line = row->line;
}

/* Below a finished game a sheet may have a summary, whose rows also start with a player. */
static bool is_summary(const Log *log, const Row *row) {
    enum { FEWEST_IN_A_MOVE = 3 };
    int filled = 0, possible = 0;
    for (int column = 0; column < log->game->log->column_count; column++) {
        if (row->cell[column] == CELL_BLANK || row->cell[column] == CELL_LEFT_OUT) continue;
        filled++;
        possible += cell_is_possible(log, column, row->cell[column]);
    }
    return log->separator && (possible < filled || filled < FEWEST_IN_A_MOVE);
}

static Fault try_move(Trial *trial, const LogRow *row, Lang lang) {
    if (trial->end_line) return is_summary(trial->log, &row->row) ? FAULT_NONE : FAULT_AFTER_END;
    const LogFormat *format = trial->log->game->log;
    Search search = {trial->book, format, row->row, &trial->last, &trial->nearest, UINT_MAX};
    if (search.logged.cell[COLUMN_PLAYER] >= 0)
        search.logged.cell[COLUMN_PLAYER] += 1 - trial->log->first_player;

    Move move;
    move.before = trial->last.after;
    int misfit = format->learn ? format->learn(trial->book->rules, &move.before, &trial->layout_counts,
                                               &row->row, TEXT_IN(lang, trial->layout_fault))
                               : NO_COLUMN;
    if (misfit != NO_COLUMN) search.exact = search.nearest;
    move_begin(&move, trial->book);
    explore(&search, &move);

    /* A wrong cell in an earlier column comes first. */
    if (misfit != NO_COLUMN && search.distance < 2 * weight_of(misfit)) {
        trial->column = misfit;
        return FAULT_LAYOUT;
    }
    if (search.distance > 0) {
        for (trial->column = 0; !(search.distance & weight_of(trial->column));) trial->column++;
        return FAULT_CELL;
    }
    remember(trial, row);
    return FAULT_NONE;
}

static Fault try_result(Trial *trial, const LogRow *row) {
    /* A log has no clock, so in a game with one, time may run out after any move. */
    bool has_clock = variant_find_role(&trial->book->variant, ROLE_GAME_SECONDS) >= 0;
    if (!trial_is_finished(trial) && !has_clock) return FAULT_EARLY_RESULT;
    int winner = trial_winner(trial);
    bool right = row->kind == ROW_TIE
                     ? winner == NOBODY
                     : winner != NOBODY && row->row.cell[COLUMN_PLAYER] == winner + trial->log->first_player;
    if (!right) return FAULT_WRONG_RESULT;
    if (!trial->end_line) trial->end_line = row->line;
    return FAULT_NONE;
}

void trial_run(Trial *trial, const Log *log, const Rulebook *book, int move_limit, Lang lang) {
    *trial = (Trial){.log = log, .book = book, .move_limit = move_limit, .last.after = book_start(book)};
    if (log->game->log->skip_layout) log->game->log->skip_layout(&trial->last.after);
    for (; trial->rows < log->count; trial->rows++) {
        const LogRow *row = &log->rows[trial->rows];
        trial->fault = row->kind == ROW_MOVE ? try_move(trial, row, lang) : try_result(trial, row);
        if (trial->fault != FAULT_NONE) return;
    }
}

bool trial_is_finished(const Trial *trial) {
    return trial->end_line > 0 || (trial->moves > 0 && trial->moves == trial->move_limit);
}

int trial_winner(const Trial *trial) {
    return book_winner(trial->book, &trial->last.after);
}
