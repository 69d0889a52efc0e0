#include "judge/referee/trial.h"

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
    const Rulebook *book = search->trial->book;
    for (int i = 0; i < search->match_count; i++)
        if (memcmp(&search->matches[i], &move->after, book_state_size(book)) == 0) return;
    /* One match makes the row legal, so the last move can be replaced at once. */
    if (search->match_count == 0) move_copy(&search->trial->last, move, book);
    if (search->match_count < MAX_POSSIBLE_STATES)
        memcpy(&search->matches[search->match_count++], &move->after, book_state_size(book));
}

static void weigh(Search *search, const Move *move) {
    unsigned distance = 0;
    for (int column = 0; column < search->format->column_count; column++)
        if (!cell_agrees(move->row.cell[column], search->logged.cell[column])) distance |= weight_of(column);
    if (distance == 0 && search->accepts) {
        keep_match(search, move);
    } else if (distance < search->distance && search->match_count == 0) {
        search->distance = distance;
        move_copy(&search->trial->nearest, move, search->trial->book);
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
    int column = move_column_of(search->format, move->next.kind), outcomes = move->next.outcomes;
    for (int action = 0; column != NO_COLUMN && action < outcomes; action++) {
        if (search->logged.cell[column] != move_cell_of(&search->format->columns[column], action)) continue;
        explore_action(search, move, action);
        return;
    }
    for (int action = 0; action < outcomes; action++) {
        Move copy;
        move_copy(&copy, move, search->trial->book);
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
    if (move->next.kind == STEP_OVER) trial->end_row = trial->rows + 1;
}

/* Searches from every possible state. Returns the column that fits no layout, or NO_COLUMN. The possible
 * states have all seen the same cells, so they learn the same of the layout. */
static int search_all(Search *search, LayoutCounts *counts) {
    Trial *trial = search->trial;
    int misfit = NO_COLUMN;
    for (int i = 0; i < trial->possible_count; i++) {
        Move move;
        memcpy(&move.before, &trial->possible[i], book_state_size(trial->book));
        *counts = trial->layout_counts;
        if (search->format->learn)
            misfit = search->format->learn(trial->book->rules, &move.before, counts, &search->logged,
                                           TEXT_IN(trial->lang, trial->layout_fault));
        search->accepts = misfit == NO_COLUMN;
        move_begin(&move, trial->book);
        if (move.next.kind != STEP_OVER) explore(search, &move);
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
    trial->possible_count = search.match_count;
    for (int i = 0; i < search.match_count; i++)
        memcpy(&trial->possible[i], &search.matches[i], book_state_size(trial->book));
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
    trial->last.next = book_next_step(trial->book, state);
    trial->end_row = 0;
    remember(trial);
    trial->rows++;
}

void trial_replace_state(Trial *trial, const State *state) {
    bool is_over = book_next_step(trial->book, state).kind == STEP_OVER;
    trial->last.after = trial->possible[0] = *state;
    trial->possible_count = 1;
    trial->end_row = is_over ? trial->rows : 0;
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
