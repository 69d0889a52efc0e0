#include "referee/trial.h"

#include <limits.h>

/* The search among the ways to play one move. */
typedef struct {
    Trial *trial;
    const LogFormat *format;
    Row logged;
    bool accepts; /* false for a row that fits no layout: then even a move that writes it is only the nearest
                   */

    /* The set of the nearest move's wrong columns, in which an earlier column has a higher bit. So the
     * smaller number is the move that stays right for longer, and 0 is one that writes the row. */
    unsigned distance;

    Move first_match;
    int match_count;
    State matches[MAX_POSSIBLE_STATES];
} Search;

static unsigned weight_of(int column) {
    return BIT(MAX_COLUMNS - 1 - column);
}

/* MAX_COLUMNS if there is none. */
static int first_wrong_column(unsigned distance) {
    int column = 0;
    while (column < MAX_COLUMNS && !(distance & weight_of(column))) column++;
    return column;
}

static bool cell_agrees(double written, double logged) {
    return written == logged || written == CELL_BLANK || logged == CELL_LEFT_OUT ||
           (logged == CELL_NOT_ZERO && written != 0);
}

static void keep_match(Search *search, const Move *move) {
    for (int i = 0; i < search->match_count; i++)
        if (memcmp(&search->matches[i], &move->after, sizeof move->after) == 0) return;
    if (search->match_count == 0) search->first_match = *move;
    if (search->match_count < MAX_POSSIBLE_STATES) search->matches[search->match_count++] = move->after;
}

static void weigh(Search *search, const Move *move) {
    unsigned distance = 0;
    for (int column = 0; column < search->format->column_count; column++)
        if (!cell_agrees(move->row.cell[column], search->logged.cell[column])) distance |= weight_of(column);
    if (distance == 0 && search->accepts) {
        keep_match(search, move);
    } else if (distance < search->distance && search->match_count == 0) {
        search->distance = distance;
        search->trial->nearest = *move;
    }
}

static void explore(Search *search, Move *move);

/* Takes an action, and then every way to finish the move. It uses the move up. */
static void explore_action(Search *search, Move *move, int action) {
    if (move_take(move, search->trial->book, action))
        weigh(search, move);
    else
        explore(search, move);
}

/* Tries each action at the move's next step, or only the one that the row names. */
static void explore(Search *search, Move *move) {
    Step step = book_next_step(search->trial->book, &move->after);
    int column = move_column_of(search->format, step.kind);
    double named =
        column == NO_COLUMN ? CELL_BLANK : search->logged.cell[column] - move_cell_of(step.kind, 0);
    if (cell_is_between(named, 0, step.outcomes - 1)) {
        explore_action(search, move, (int)named);
        return;
    }
    for (int action = 0; action < step.outcomes; action++) {
        Move copy = *move;
        explore_action(search, &copy, action);
    }
}

static void remember(Trial *trial) {
    const Move *move = &trial->last;
    trial->moves++;
    trial->players_seen |= BIT(move->player);
    trial->rival_moves[move->player].row = 0;
    for (int i = 0; i < move->events.count; i++) {
        const Event *event = &move->events.list[i];
        trial->events_seen |= BIT(event->kind);
        if (event->player != NOBODY && event->player != move->player)
            trial->rival_moves[event->player] = (RivalMove){trial->rows + 1, i, *move};
    }
    if (book_next_step(trial->book, &move->after).kind == STEP_OVER) trial->end_row = trial->rows + 1;
}

/* Searches from every possible state. Returns the column that fits no layout, or NO_COLUMN. The possible
 * states have all seen the same cells, so they learn the same of the layout. */
static int search_all(Search *search, LayoutCounts *counts) {
    Trial *trial = search->trial;
    int misfit = NO_COLUMN;
    for (int i = 0; i < trial->possible_count; i++) {
        Move move;
        move.before = trial->possible[i];
        if (book_next_step(trial->book, &move.before).kind == STEP_OVER) continue;
        *counts = trial->layout_counts;
        if (search->format->learn)
            misfit = search->format->learn(trial->book->rules, &move.before, counts, &search->logged,
                                           TEXT_IN(trial->lang, trial->layout_fault));
        search->accepts = misfit == NO_COLUMN;
        move_begin(&move, trial->book);
        explore(search, &move);
    }
    return misfit;
}

static Fault try_move(Trial *trial, const Row *row) {
    if (trial->end_row) return FAULT_AFTER_END;
    Search search; /* not zeroed, since it is large and this runs for every row */
    search.trial = trial;
    search.format = trial->book->variant.game->log;
    search.logged = *row;
    search.distance = UINT_MAX;
    search.match_count = 0;
    if (row->cell[COLUMN_PLAYER] >= 0) search.logged.cell[COLUMN_PLAYER] += 1 - trial->first_player;

    LayoutCounts counts = trial->layout_counts;
    int misfit = search_all(&search, &counts);
    if (search.match_count == 0) {
        trial->column = first_wrong_column(search.distance);
        if (misfit == NO_COLUMN || trial->column < misfit) return FAULT_CELL;
        trial->column = misfit;
        return FAULT_LAYOUT;
    }
    trial->layout_counts = counts;
    trial->last = search.first_match;
    trial->possible_count = search.match_count;
    memcpy(trial->possible, search.matches, (size_t)search.match_count * sizeof(State));
    for (int column = 0; column < MAX_COLUMNS; column++)
        if (row->cell[column] != CELL_LEFT_OUT) trial->columns_seen |= BIT(column);
    remember(trial);
    return FAULT_NONE;
}

static bool declares(const Trial *trial, const LogRow *row, int winner) {
    if (winner == NOBODY) return row->kind == ROW_TIE;
    return row->kind == ROW_WINNER && row->row.cell[COLUMN_PLAYER] == winner + trial->first_player;
}

static Fault try_result(Trial *trial, const LogRow *row) {
    /* A log has no clock, so in a game with one, time may run out after any move. */
    bool has_clock = variant_value_of(&trial->book->variant, ROLE_GAME_SECONDS) > 0;
    if (!trial_is_finished(trial) && !has_clock) return FAULT_EARLY_RESULT;
    for (int i = 0; i < trial->possible_count; i++) {
        if (!declares(trial, row, book_winner(trial->book, &trial->possible[i]))) continue;
        trial->last.after = trial->possible[i];
        trial->possible[0] = trial->last.after;
        trial->possible_count = 1;
        if (!trial->end_row) trial->end_row = trial->rows + 1;
        return FAULT_NONE;
    }
    return FAULT_WRONG_RESULT;
}

void trial_start(Trial *trial, const Rulebook *book, int move_limit, int first_player, Lang lang) {
    memset(trial, 0, offsetof(Trial, possible));
    trial->book = book;
    trial->lang = lang;
    trial->move_limit = move_limit;
    trial->first_player = first_player;
    trial->last.after = book_start(book);
    const LogFormat *format = book->variant.game->log;
    if (format->skip_layout) format->skip_layout(&trial->last.after);
    trial->possible[0] = trial->last.after;
    trial->possible_count = 1;
}

bool trial_take(Trial *trial, const LogRow *row) {
    trial->fault = row->kind == ROW_MOVE ? try_move(trial, &row->row) : try_result(trial, row);
    if (trial->fault != FAULT_NONE) {
        trial->wrong = *row;
        return false;
    }
    trial->rows++;
    return true;
}

void trial_resume(Trial *trial, const State *state) {
    trial->last = trial->nearest;
    trial->last.after = trial->possible[0] = *state;
    trial->possible_count = 1;
    trial->end_row = 0;
    remember(trial);
    trial->rows++;
}

bool trial_is_finished(const Trial *trial) {
    return trial->end_row > 0 || (trial->moves > 0 && trial->moves == trial->move_limit);
}

int trial_winner(const Trial *trial) {
    return book_winner(trial->book, &trial->last.after);
}

bool trial_winner_is_certain(const Trial *trial) {
    for (int i = 1; i < trial->possible_count; i++)
        if (book_winner(trial->book, &trial->possible[i]) != trial_winner(trial)) return false;
    return true;
}
