#include "grader/exam/play.h"

#include "grader/observe/drawing.h"
#include "grader/observe/pieces.h"
#include "judge/log/clean.h"
#include "judge/log/marks.h"
#include "judge/log/reader.h"
#include "judge/marks/announcement.h"
#include "os/time.h"

enum { MOST_OUTPUT = 48 << 20, LONGEST_UNREAD = 1 << 16, MOST_KEPT = 1 << 20, RECENT_BYTES = 1500 };
enum {
    MOST_ANSWERS_A_MOVE = 80,
    MOST_COUNTS = WRONG_COUNTS + 3,
    SILENCE_MS = 10000,
    LONGEST_GAME_MS = 30000
};

typedef struct {
    Runner *runner;
    Driver *driver;
    const Plan *plan;
    Outcome *outcome;
    Pieces pieces;
    Text unread;    /* output that has not been searched for rows */
    Text prompt;    /* clean output since the last answer or row */
    Text last_move; /* clean output since the last move but one, where the winner may be named */
    Text opening;   /* all the output before the first move */
    Drawing drawing;
    bool has_result, stopping, has_rolled;
} Playing;

static void add_recent(Text *recent, const char *text) {
    text_add(recent, text);
    if (recent->length < 2 * RECENT_BYTES) return;
    memmove(recent->chars, recent->chars + recent->length - RECENT_BYTES, RECENT_BYTES + 1);
    recent->length = RECENT_BYTES;
}

static void add_row(Playing *playing, const Log *log, int index) {
    PlayedGame *game = &playing->outcome->game;
    Cells cells = log_cells(log, index);
    PlayedRow row = {cells.read, .key = playing->driver->key, .fumbled = playing->driver->fumbled};
    for (int column = MAX_COLUMNS - 1; column >= 0; column--) {
        Span junk = cells.spelling[column];
        if (cells.read.row.cell[column] == CELL_JUNK)
            text_add_safely(TEXT_IN(LANG_EN, row.junk), text_add_part(TEXT(LANG_EN, TEXT_WORD), junk.start,
                                                                      (size_t)(junk.end - junk.start)));
    }
    enum { BATCH = 64 };
    if (game->count % BATCH == 0)
        game->rows = reallocate(game->rows, (size_t)game->count + BATCH, sizeof row);
    game->rows[game->count++] = row;
    playing->has_result = cells.read.kind != ROW_MOVE;
    if (playing->has_result) return;
    game->moves++;
    driver_note_progress(playing->driver);
}

static const char *after_row(const Log *log, int index) {
    const char *row = log->text + log->sources[index].offset;
    return row + strcspn(row, "\n");
}

/* Searches the first `size` bytes of the unread output for rows. */
static void read_output(Playing *playing, size_t size) {
    PlayedGame *game = &playing->outcome->game;
    Text *unread = &playing->unread;
    char *clean = log_clean(unread->chars, size);
    memmove(unread->chars, unread->chars + size, unread->length - size + 1);
    unread->length -= size;

    Log log = {playing->driver->game, clean, .moves = game->moves, .first_player = game->first_player};
    marks_read(&log, clean, clean + strlen(clean));
    game->first_player = log.first_player;
    int taken = 0;
    for (; taken < log.count && !playing->has_result && game->moves < playing->plan->most_moves; taken++)
        add_row(playing, &log, taken);
    if (taken > 0) text_clear(&playing->prompt);
    add_recent(&playing->prompt, taken > 0 ? after_row(&log, taken - 1) : clean);
    if (taken > 1) text_clear(&playing->last_move);
    add_recent(&playing->last_move, taken > 1 ? after_row(&log, taken - 2) : clean);
    log_free(&log);
    free(clean);
}

static void stop(Playing *playing, Ending ending) {
    if (playing->stopping) return;
    playing->stopping = true;
    playing->outcome->ending = ending;
    launch_command(playing->runner->launch, "K");
}

static void take_output(Playing *playing, Said said) {
    const Plan *plan = playing->plan;
    Text *unread = &playing->unread;
    playing->outcome->output_size += said.size;
    if (playing->stopping) return;
    text_add_part(unread, said.text, said.size);
    if (plan->transcript && plan->transcript->length < MOST_KEPT)
        text_add_part(plan->transcript, said.text, said.size);
    if (plan->screen && !playing->driver->playing && playing->opening.length < MOST_KEPT)
        text_add_part(&playing->opening, said.text, said.size);
    if (unread->length > LONGEST_UNREAD) {
        size_t whole_lines = unread->length;
        while (whole_lines > 0 && unread->chars[whole_lines - 1] != '\n') whole_lines--;
        read_output(playing, whole_lines > 0 ? whole_lines : unread->length);
    }
    if (playing->has_result || playing->outcome->game.moves >= plan->most_moves)
        stop(playing, ENDING_STOPPED);
    if (playing->outcome->output_size > MOST_OUTPUT)
        stop(playing, playing->outcome->game.moves > 0 ? ENDING_STOPPED : ENDING_FLOODED);
}

static int announced(const Playing *playing, const char *printed) {
    return announcement_read(playing->driver->game, playing->outcome->game.first_player, printed);
}

static bool is_over(const Playing *playing) {
    int moves = max_int(playing->outcome->game.moves, playing->pieces.numbers / 2);
    if (playing->has_result || moves >= playing->plan->most_moves) return true;
    return playing->driver->playing && announced(playing, playing->last_move.chars) != NOT_ANNOUNCED;
}

static void echo_answer(Text *transcript, const char *answer) {
    static const char *const arrows[][3] = {{"\xE0H", "\033[A", "↑"},
                                            {"\xE0M", "\033[C", "→"},
                                            {"\xE0P", "\033[B", "↓"},
                                            {"\xE0K", "\033[D", "←"}};
    for (int i = 0; i < COUNT(arrows); i++)
        if (strcmp(answer, arrows[i][0]) == 0 || strcmp(answer, arrows[i][1]) == 0) answer = arrows[i][2];
    if (transcript && transcript->length < MOST_KEPT) text_printf(transcript, "«%s»\n", answer);
}

static void answer(Playing *playing, const char *question) {
    Driver *driver = playing->driver;
    const Plan *plan = playing->plan;
    read_output(playing, playing->unread.length);
    if (plan->screen && !driver->playing)
        text_add_part(text_clear(plan->screen), playing->opening.chars, playing->opening.length);
    if (is_over(playing)) stop(playing, ENDING_STOPPED);
    if (driver->counts_given > MOST_COUNTS && driver->count_was_asked && !driver->playing)
        stop(playing, ENDING_COUNT_REFUSED);
    if (driver->answers >= MOST_ANSWERS_A_MOVE || !*question) stop(playing, ENDING_STALLED);
    if (playing->stopping) return;
    const char *reply = driver_answer(driver, (AnswerKind)*question, question + 1, playing->prompt.chars);
    launch_answer(playing->runner->launch, reply);
    echo_answer(plan->transcript, reply);
    text_clear(&playing->prompt);
    text_clear(&playing->last_move);
    playing->pieces.asked = true;
}

/* Where there are no rows, a turtle that moves after a random number is the sign of a move. */
static void take_turtle(Playing *playing, const char *message) {
    playing->outcome->has_turtles = true;
    if (!playing->pieces.rubric->start_of) return;
    pieces_note_turtle(&playing->pieces, message);
    if (!playing->has_rolled || playing->outcome->game.moves > 0) return;
    playing->has_rolled = false;
    driver_note_progress(playing->driver);
}

static void take_chance(Playing *playing, const char *message) {
    read_output(playing, playing->unread.length);
    if (is_over(playing)) stop(playing, ENDING_STOPPED);
    if (playing->stopping || !playing->pieces.rubric->start_of) return;
    pieces_note_chance(&playing->pieces, message);
    playing->has_rolled =
        playing->driver->counts_given > 0 || playing->driver->answers > 0 || playing->driver->playing;
    text_clear(&playing->last_move);
}

void outcome_note_error(Outcome *outcome, const char *message) {
    if (!*message) return;
    outcome->ending = ENDING_CRASHED;
    if (*message == ERROR_BY_ANSWER) outcome->ending = ENDING_BAD_ANSWER;
    if (*message == ERROR_UNSUPPORTED) outcome->ending = ENDING_UNSUPPORTED;
    if (*message == ERROR_PYTHON_2) outcome->ending = ENDING_PYTHON_2;
    text_add(TEXT_IN(LANG_EN, outcome->error), message + 1);
}

static void take_end(Playing *playing, int signal, Lang lang) {
    Outcome *outcome = playing->outcome;
    if (playing->stopping || outcome->ending != ENDING_EXITED) return;
    SignalMeaning meaning = child_signal_meaning(signal, TEXT_IN(lang, outcome->error));
    if (meaning == ENDED_THINKING) outcome->ending = ENDING_HUNG;
    if (meaning == ENDED_CRASHING) outcome->ending = ENDING_CRASHED;
}

/* Returns whether there is more to come. */
static bool take_message(Playing *playing, Said said, Lang lang) {
    bool wants_picture = playing->plan->drawing && !playing->driver->playing;
    if (said.saying == SAID_OUTPUT) take_output(playing, said);
    if (said.saying == SAID_END) take_end(playing, said.signal, lang);
    if (said.saying == SAID_GONE) playing->outcome->ending = ENDING_LOST;
    if (said.saying == SAID_SILENCE && playing->stopping) playing->outcome->ending = ENDING_LOST;
    if (said.saying == SAID_END || playing->outcome->ending == ENDING_LOST) return false;
    if (playing->stopping) return true;
    switch (said.saying) {
    case SAID_QUESTION: answer(playing, said.text); break;
    case SAID_TURTLE: take_turtle(playing, said.text); break;
    case SAID_CHANCE: take_chance(playing, said.text); break;
    case SAID_ERROR: outcome_note_error(playing->outcome, said.text); break;
    case SAID_SILENCE: stop(playing, ENDING_SILENT); break;
    case SAID_PICTURE:
        if (wants_picture) drawing_begin(&playing->drawing, said.text);
        break;
    case SAID_SHAPE:
        if (wants_picture) drawing_add(&playing->drawing, said.text);
        break;
    default: break;
    }
    return true;
}

static void conclude(Playing *playing) {
    Outcome *outcome = playing->outcome;
    PlayedGame *game = &outcome->game;
    if (!playing->stopping) read_output(playing, playing->unread.length);
    if (game->moves == 0 && playing->pieces.count > 0)
        outcome->pieces_found = pieces_write_game(&playing->pieces, playing->driver->game, game);
    game->exited = outcome->ending == ENDING_EXITED;
    game->announced = announced(playing, playing->last_move.chars);
    if (playing->plan->drawing) drawing_finish(&playing->drawing, playing->plan->drawing);
}

void play_game(Runner *runner, Driver *driver, const Plan *plan, Lang lang, Outcome *outcome) {
    *outcome = (Outcome){.game = {plan->number, plan->players, .first_player = 1}};
    Playing playing = {runner,         driver,         plan,           outcome,        {driver->game->rubric},
                       text_new(lang), text_new(lang), text_new(lang), text_new(lang), drawing_new()};
    driver_begin_game(driver, plan->seed, plan->players, plan->wrong_count);
    launch_command(runner->launch, text_printf(TEXT(lang, TEXT_WORD), "G %llu %d",
                                               (unsigned long long)(plan->seed >> 2), plan->drawing != NULL));
    for (Millis began = time_now(); take_message(&playing, runner_listen(runner, SILENCE_MS), lang);) {
        /* The program can turn its own helper's limits off, but not these. */
        if (time_now() - began > LONGEST_GAME_MS)
            stop(&playing, outcome->game.moves > 0 ? ENDING_STOPPED : ENDING_HUNG);
        if (time_now() - began <= LONGEST_GAME_MS + SILENCE_MS) continue;
        outcome->ending = ENDING_LOST;
        break;
    }
    conclude(&playing);
    pieces_free(&playing.pieces);
    text_free(&playing.unread);
    text_free(&playing.prompt);
    text_free(&playing.last_move);
    text_free(&playing.opening);
    drawing_free(&playing.drawing);
}
