#include "judge/marks/evidence.h"

#include "judge/referee/series.h"
#include "judge/referee/trial_story.h"

/* One game being judged. */
typedef struct {
    const Judge *judge;
    const Interpretation *reading;
    const PlayedGame *game;
    const Rubric *rubric;
    Evidence *evidence;
    int index;
    Text *story; /* if not NULL, the first fault is told there, and nothing is counted */

    Trial trial;
    Row previous;
    unsigned ignored; /* optional columns that have been wrong, and would go on being so */
    bool has_fault, has_result;
} Hearing;

Interpretation interpretation_plain(const Variant *variant) {
    Interpretation reading = {*variant};
    for (int choice = 0; choice < MAX_CHOICES; choice++) reading.meaning[choice] = choice;
    return reading;
}

Row interpretation_row(const Interpretation *reading, const PlayedGame *game, int index) {
    const LogFormat *format = reading->variant.game->log;
    Row row = game->rows[index].read.row;
    int die = move_column_of(format, STEP_DIE), choice = move_column_of(format, STEP_CHOICE);
    row_shift(&row, format, reading->shift);
    if (choice != NO_COLUMN && cell_is_between(row.cell[choice], 0, MAX_CHOICES - 1))
        row.cell[choice] = reading->meaning[(int)row.cell[choice]];
    if (game->places && row.cell[die] != CELL_LEFT_OUT) row.cell[die] += reading->die_offset;
    return row;
}

static bool is_same_place(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

/* The mover is whoever's turn it is, unless their piece stayed and another's went somewhere other than home.
 */
static void fill_from_places(const Hearing *hearing, int index, Row *row) {
    const Places *before = &hearing->game->places[index], *after = before + 1;
    int mover = book_next_step(hearing->trial.book, &hearing->trial.possible[0]).player;
    for (int other = 0; other < hearing->game->players && is_same_place(before->of[mover], after->of[mover]);
         other++)
        if (!is_same_place(before->of[other], after->of[other]) &&
            !is_same_place(after->of[other], hearing->rubric->start_of(other)))
            mover = other;
    row->cell[COLUMN_PLAYER] = mover + 1;
    unsigned substitutes = hearing->reading->variant.game->log->substitutes;
    for (int column = 0, axis = 0; column < MAX_COLUMNS; column++)
        if (substitutes & BIT(column))
            row->cell[column] = axis++ == 0 ? after->of[mover].x : after->of[mover].y;
}

static Case case_of(const Hearing *hearing, CaseKind kind, const Move *move, const Row *logged) {
    const Trial *trial = &hearing->trial;
    return (Case){.kind = kind,
                  .move = {trial->book->rules, &move->before, &move->after, &move->events, move->player},
                  .logged = logged,
                  .previous = trial->moves > 0 ? &hearing->previous : NULL,
                  .column = NO_COLUMN,
                  .columns_seen = trial->columns_seen};
}

static void count_right(Hearing *hearing, const Case *right) {
    unsigned shown = hearing->rubric->shows(right), tested = 0;
    for (int i = 0; i < hearing->rubric->situation_count; i++) {
        if (!(shown & BIT(i))) continue;
        hearing->evidence->shown[i]++;
        tested |= BIT(hearing->rubric->situations[i].criterion);
    }
    for (int criterion = 0; criterion < MAX_CRITERIA; criterion++)
        hearing->evidence->of[criterion].tests += (tested & BIT(criterion)) != 0;
}

static void keep_if_shorter(Example *kept, int count, Example example) {
    if (count == 0 || example.moves < kept->moves) *kept = example;
}

static void count_wrong(Hearing *hearing, const Case *wrong) {
    Blame blame = hearing->rubric->blame(wrong);
    Evidence *evidence = hearing->evidence;
    Faults *faults = &evidence->of[blame.criterion];
    Example example = {hearing->index, hearing->trial.moves};
    bool is_open = blame.open && hearing->judge->lenient;
    if (!hearing->has_fault) keep_if_shorter(&evidence->shortest, evidence->faults, example);
    if (!hearing->has_fault && is_open) keep_if_shorter(&faults->shortest_open, faults->open++, example);
    if (!hearing->has_fault && !is_open) keep_if_shorter(&faults->shortest, faults->first++, example);
    faults->later += hearing->has_fault && !is_open;
    evidence->faults++;
    hearing->has_fault = true;
}

static void tell_fault(const Hearing *hearing, const char *junk) {
    const Trial *trial = &hearing->trial;
    const Game *game = trial->book->variant.game;
    Text *story = hearing->story;
    Quotes quotes = {0};
    for (int column = 0; column < game->log->column_count; column++) {
        double cell = trial->wrong.row.cell[column];
        Text *quote = TEXT_IN(story->lang, quotes.cells[column]);
        if (cell == CELL_JUNK) text_add(quote, junk);
        if (cell == CELL_NOT_ZERO) say(quote, "yes");
        if (cell >= -CELL_LARGEST) text_printf(quote, "%g", cell);
    }
    say(TEXT_IN(story->lang, quotes.end), "move #%d", trial->moves);
    say(TEXT_IN(story->lang, quotes.rival), "move #%d", trial->rival_moves[trial->nearest.player].row);
    if (trial->wrong.kind == ROW_MOVE)
        say(story, "Game %d, move %d: ", hearing->game->number, trial->moves + 1);
    else
        say(story, "Game %d, after move %d: ", hearing->game->number, trial->moves);
    Text *fault = TEXT(story->lang, TEXT_PARAGRAPH);
    trial_tell_fault(trial, &quotes, fault);
    text_add(story, fault->chars);
}

static Row counted_from_one(const Hearing *hearing, Row row) {
    if (row.cell[COLUMN_PLAYER] >= 0) row.cell[COLUMN_PLAYER] += 1 - hearing->game->first_player;
    return row;
}

static bool hear_result(Hearing *hearing, const LogRow *row, const char *junk) {
    Trial *trial = &hearing->trial;
    hearing->has_result = true;
    bool right = trial_take(trial, row);
    Case result = case_of(hearing, trial->fault == FAULT_EARLY_RESULT ? CASE_EARLY_END : CASE_RESULT,
                          &trial->last, &row->row);
    if (right) {
        hearing->evidence->results++;
        count_right(hearing, &result);
    } else if (hearing->story) {
        tell_fault(hearing, junk);
    } else if (!hearing->has_fault) {
        /* After a fault, the program's own count of who won is not known. */
        count_wrong(hearing, &result);
    }
    return false;
}

typedef enum { GO_ON, TRY_AGAIN, STOP } Recovery;

static Recovery recover(Hearing *hearing, const Case *wrong) {
    Trial *trial = &hearing->trial;
    const LogFormat *format = trial->book->variant.game->log;
    if (wrong->kind != CASE_MOVE) return STOP;
    bool stands_in =
        (format->substitutes & BIT(wrong->column)) && !(trial->columns_seen & format->replaceable);
    /* A column that only adds up others stays wrong, and is best left out from here on. */
    if (format->columns[wrong->column].optional && !format->columns[wrong->column].codes && !stands_in) {
        hearing->ignored |= BIT(wrong->column);
        return TRY_AGAIN;
    }
    bool is_turn = wrong->column == COLUMN_PLAYER;
    State state = {{0}};
    if (is_turn && !cell_is_between(wrong->logged->cell[COLUMN_PLAYER], 1, hearing->game->players))
        return STOP;
    if (!hearing->rubric->follow(wrong, &state)) return STOP;
    if (is_turn) {
        trial_replace_state(trial, &state);
        return TRY_AGAIN;
    }
    trial_resume(trial, &state);
    return GO_ON;
}

/* A program that names no winner may have been led to play again. */
static bool opens_a_game(const Trial *finished, const LogRow *row) {
    Trial fresh;
    trial_start(&fresh, finished->book, 0, finished->first_player, finished->lang);
    return trial_take(&fresh, row);
}

static Recovery hear_move_once(Hearing *hearing, LogRow row, const PlayedRow *played) {
    Trial *trial = &hearing->trial;
    for (int column = 0; column < MAX_COLUMNS; column++)
        if (hearing->ignored & BIT(column)) row.row.cell[column] = CELL_LEFT_OUT;
    Row logged = counted_from_one(hearing, row.row);
    int mover = book_next_step(trial->book, &trial->possible[0]).player;
    bool displaced = trial->rival_moves[mover].row > 0, is_first = trial->moves == 0;
    bool right = trial_take(trial, &row), after_end = trial->fault == FAULT_AFTER_END;
    Case heard = case_of(hearing, after_end ? CASE_AFTER_END : CASE_MOVE,
                         right || after_end ? &trial->last : &trial->nearest, &logged);
    heard.displaced = displaced;
    if (is_first) heard.previous = NULL;
    if (right) {
        count_right(hearing, &heard);
        hearing->evidence->moves++;
        hearing->evidence->choices_made += trial->last.choice != NO_ACTION;
        if (trial->last.choice != NO_ACTION) hearing->evidence->choices_seen |= BIT(trial->last.choice);
        return GO_ON;
    }
    heard.column = after_end ? NO_COLUMN : trial->column;
    heard.misfit = trial->fault == FAULT_LAYOUT;
    if (heard.column == COLUMN_PLAYER && played->fumbled) return STOP;
    if (after_end && opens_a_game(trial, &row)) return STOP;
    if (hearing->story) {
        tell_fault(hearing, played->junk);
        return STOP;
    }
    count_wrong(hearing, &heard);
    return recover(hearing, &heard);
}

/* Returns whether the game can be judged any further. */
static bool hear_row(Hearing *hearing, int index) {
    const PlayedRow *played = &hearing->game->rows[index];
    if (played->read.kind != ROW_MOVE) return hear_result(hearing, &played->read, played->junk);
    LogRow row = {ROW_MOVE, interpretation_row(hearing->reading, hearing->game, index)};
    if (hearing->game->places) fill_from_places(hearing, index, &row.row);
    /* Each try mends the turn or leaves out one more column, so there are only a few. */
    Recovery recovery = TRY_AGAIN;
    for (int tries = 0; recovery == TRY_AGAIN && tries < MAX_COLUMNS; tries++)
        recovery = hear_move_once(hearing, row, played);
    hearing->previous = counted_from_one(hearing, row.row);
    return recovery == GO_ON;
}

/* The game has no result line: its result is in its own words, or it has none. */
static void hear_ending(Hearing *hearing) {
    const PlayedGame *game = hearing->game;
    Trial *trial = &hearing->trial;
    bool has_clock = variant_value_of(&trial->book->variant, ROLE_GAME_SECONDS) > 0;
    if (game->announced != NOT_ANNOUNCED && (trial_is_finished(trial) || game->exited)) {
        LogRow result = {game->announced == NOBODY ? ROW_TIE : ROW_WINNER,
                         {{game->announced + game->first_player}}};
        hear_result(hearing, &result, "");
    } else if (game->exited && !trial_is_finished(trial) && !has_clock && !hearing->has_fault) {
        Case early = case_of(hearing, CASE_EARLY_END, &trial->last, &hearing->previous);
        if (hearing->story)
            say(hearing->story, "Game %d, after move %d: the program ends, but the game is not over.",
                game->number, trial->moves);
        else
            count_wrong(hearing, &early);
    }
}

static void hear_game(const Judge *judge, const Interpretation *reading, const PlayedGame *game, int index,
                      Evidence *evidence, Text *story) {
    Hearing hearing = {judge, reading, game, reading->variant.game->rubric, evidence, index, story};
    Variant variant = reading->variant;
    variant.players = game->players;
    books_start_trial(judge->books, &hearing.trial, variant, game->first_player, judge->lang);
    int row = 0;
    while (row < game->count && hear_row(&hearing, row)) row++;
    if (row == game->count && !hearing.has_result && hearing.trial.moves > 0) hear_ending(&hearing);
    evidence->columns_seen |= hearing.trial.columns_seen;
}

Evidence evidence_gather(const Judge *judge, const Interpretation *reading, const PlayedGame games[],
                         int count) {
    Evidence evidence = {0};
    for (int i = 0; i < count; i++) hear_game(judge, reading, &games[i], i, &evidence, NULL);
    return evidence;
}

void evidence_tell(const Judge *judge, const Interpretation *reading, const PlayedGame *game, Text *text) {
    Evidence unused = {0};
    hear_game(judge, reading, game, 0, &unused, text);
    if (game->places) say(text_then(text, " "), "Here the log is where its turtles stood.");
}
