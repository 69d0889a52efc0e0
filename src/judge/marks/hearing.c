#include "judge/marks/hearing.h"

void hearing_start(Hearing *hearing, const Judge *judge, const Interpretation *interpretation,
                   const PlayedGame *game, Listener *listener, void *context) {
    memset(hearing, 0, offsetof(Hearing, trial));
    hearing->judge = judge;
    hearing->interpretation = interpretation;
    hearing->game = game;
    hearing->rubric = interpretation->variant.game->rubric;
    hearing->listener = listener;
    hearing->context = context;
    Variant variant = interpretation->variant;
    variant.players = game->players;
    books_start_trial(judge->books, &hearing->trial, variant, 1, judge->lang);
}

void hearing_release(Hearing *hearing) {
    free(hearing->rows);
    hearing->rows = NULL;
}

static bool is_same_place(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static bool has_travelled(const Hearing *hearing, int index, int player) {
    Point before = hearing->game->places[index].of[player],
          after = hearing->game->places[index + 1].of[player];
    return !is_same_place(before, after) && !is_same_place(after, hearing->rubric->start_of(player));
}

/* The mover is whoever's turn it is, unless only another's piece went somewhere other than home. */
static void fill_from_places(const Hearing *hearing, const Trial *trial, int index, Row *row) {
    const Point *after = hearing->game->places[index + 1].of;
    int mover = book_next_step(trial->book, &trial->possible[0]).player;
    for (int other = 0; other < hearing->game->players && !has_travelled(hearing, index, mover); other++)
        if (has_travelled(hearing, index, other)) mover = other;
    unsigned stirred = hearing->game->places[index + 1].stirred;
    for (int player = 0; player < hearing->game->players; player++)
        if (stirred == BIT(player)) mover = player;
    row->cell[COLUMN_PLAYER] = mover + 1;
    unsigned substitutes = hearing->interpretation->variant.game->log->substitutes;
    for (int column = 0, axis = 0; column < MAX_COLUMNS; column++)
        if (substitutes & BIT(column)) row->cell[column] = axis++ == 0 ? after[mover].x : after[mover].y;
}

static Row row_at(const Hearing *hearing, const Trial *trial, int index) {
    Row row = interpretation_row(hearing->interpretation, hearing->game, index);
    if (hearing->game->places) fill_from_places(hearing, trial, index, &row);
    return row;
}

static Case case_of(const Hearing *hearing, CaseKind kind, const Move *move, const Row *logged) {
    const Trial *trial = &hearing->trial;
    return (Case){.kind = kind,
                  .move = {trial->book->rules, &move->before, &move->after, &move->events, move->player},
                  .expected = &move->row,
                  .logged = logged,
                  .earlier = hearing->rows,
                  .earlier_count = hearing->count,
                  .column = NO_COLUMN,
                  .columns_seen = trial->columns_seen};
}

static void tell(Hearing *hearing, const Case *heard, const Blame *blame) {
    if (hearing->listener) hearing->listener(hearing->context, hearing, heard, blame);
    if (!blame) return;
    hearing->blamed |= BIT(blame->criterion);
    hearing->blamed_in_row |= BIT(blame->criterion);
}

static Following hear_wrong_row(Hearing *hearing, Row *row) {
    Trial *trial = &hearing->trial;
    const Row logged = *row;
    bool is_after_end = trial->fault == FAULT_AFTER_END;
    Case wrong = is_after_end ? case_of(hearing, CASE_AFTER_END, &trial->last, &logged)
                              : case_of(hearing, CASE_MOVE, &trial->nearest, &logged);
    if (!is_after_end) wrong.column = trial->column;
    if (trial->fault == FAULT_LAYOUT) wrong.misfit = trial->layout_fault;
    if (wrong.column == COLUMN_PLAYER && hearing->game->moves[hearing->count].was_retyped)
        return FOLLOW_NOWHERE;

    Blame blame = hearing->rubric->blame(&wrong);
    tell(hearing, &wrong, &blame);
    if (!cell_is_between(logged.cell[COLUMN_PLAYER], 1, hearing->game->players)) return FOLLOW_NOWHERE;
    State state = {{0}};
    Following following = hearing->rubric->follow(&wrong, &blame, &state, row);
    if (following == FOLLOW_WITHOUT_COLUMN) hearing->ignored_columns |= BIT(wrong.column);
    if (following == FOLLOW_FROM_BEFORE) trial_replace_state(trial, &state);
    if (following == FOLLOW_FROM_AFTER) trial_resume(trial, &state);
    return following;
}

/* Returns whether the game can be followed past it. Each try mends one column, so there are only a few. */
static bool hear_row(Hearing *hearing, Row row) {
    for (int tries = 0; tries < MAX_COLUMNS; tries++) {
        for (int column = 0; column < MAX_COLUMNS; column++)
            if (hearing->ignored_columns & BIT(column)) row.cell[column] = CELL_LEFT_OUT;
        if (trial_take(&hearing->trial, &(LogRow){ROW_MOVE, row})) {
            Case right = case_of(hearing, CASE_MOVE, &hearing->trial.last, &row);
            tell(hearing, &right, NULL);
            return true;
        }
        Following following = hear_wrong_row(hearing, &row);
        if (following == FOLLOW_NOWHERE) return false;
        if (following == FOLLOW_FROM_AFTER) return true;
    }
    return false;
}

void hearing_catch_up(Hearing *hearing) {
    while (!hearing->is_lost && hearing->count < hearing->game->count) {
        if (hearing->count == hearing->capacity) {
            hearing->capacity = 2 * hearing->game->count;
            hearing->rows = reallocate(hearing->rows, (size_t)hearing->capacity, sizeof(Row));
        }
        Row row = row_at(hearing, &hearing->trial, hearing->count);
        hearing->blamed_in_row = 0;
        hearing->is_lost = !hear_row(hearing, row);
        hearing->rows[hearing->count++] = row;
        hearing->has_ended = !hearing->is_lost && trial_is_finished(&hearing->trial);
        if (hearing->has_ended && !hearing->first_end) hearing->first_end = hearing->count;
    }
}

/* In a game with a clock, time may run out after any move. */
static void hear_early_end(Hearing *hearing) {
    Trial *trial = &hearing->trial;
    Row last = hearing->rows[hearing->count - 1];
    Case early = case_of(hearing, CASE_EARLY_END, &trial->last, &last);
    Blame blame = hearing->rubric->blame(&early);
    if (variant_value_of(&trial->book->variant, ROLE_GAME_SECONDS) > 0) {
        hearing->has_ended = hearing->game->source != RESULT_UNSEEN;
        return;
    }
    tell(hearing, &early, &blame);
    State state = {{0}};
    hearing->has_ended = hearing->rubric->follow(&early, &blame, &state, &last) != FOLLOW_NOWHERE;
    if (hearing->has_ended) trial_replace_state(trial, &state);
}

static void hear_result(Hearing *hearing) {
    LogRow result = hearing->game->result;
    if (result.row.cell[COLUMN_PLAYER] >= 0)
        result.row.cell[COLUMN_PLAYER] += 1 - hearing->game->first_player;
    bool is_right = trial_take(&hearing->trial, &result);
    Case heard = case_of(hearing, CASE_RESULT, &hearing->trial.last, &result.row);
    Blame blame = hearing->rubric->blame(&heard);
    hearing->blamed_in_row = 0;
    tell(hearing, &heard, is_right ? NULL : &blame);
}

void hearing_finish(Hearing *hearing) {
    hearing_catch_up(hearing);
    if (hearing->is_lost || hearing->count == 0) return;
    if (!hearing->has_ended && hearing->game->end == GAME_LEFT) hear_early_end(hearing);
    if (hearing->has_ended && hearing->game->source != RESULT_UNSEEN) hear_result(hearing);
}

Step hearing_next_step(const Hearing *hearing) {
    if (hearing->is_lost || hearing->has_ended) return (Step){STEP_OVER};
    return book_next_step(hearing->trial.book, &hearing->trial.possible[0]);
}

/* Whatever else the move needs takes its first action. */
unsigned hearing_foresee(const Hearing *hearing, const int actions[], int count) {
    const Rulebook *book = hearing->trial.book;
    Move move;
    for (int i = 0; i < count; i++) {
        memcpy(&move.before, i == 0 ? &hearing->trial.possible[0] : &move.after, book_state_size(book));
        move_begin(&move, book);
        if (move.next.kind == STEP_OVER) return 0;
        for (int action = actions[i]; !move_take(&move, book, action);) action = 0;
    }
    Case foreseen = case_of(hearing, CASE_MOVE, &move, &move.row);
    return hearing->rubric->shows(&foreseen);
}

bool hearing_finds_new_game(const Hearing *hearing, int index, int rows) {
    Trial *fresh = allocate(1, sizeof *fresh);
    trial_start(fresh, hearing->trial.book, 0, 1, hearing->judge->lang);
    bool is_legal = index + rows <= hearing->game->count;
    for (int i = index; is_legal && i < index + rows; i++)
        is_legal = trial_take(fresh, &(LogRow){ROW_MOVE, row_at(hearing, fresh, i)});
    free(fresh);
    return is_legal;
}
