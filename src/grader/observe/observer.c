#include "grader/observe/observer.h"

#include "judge/log/clean.h"
#include "judge/log/marked_lines.h"
#include "judge/log/reader.h"

enum { LONGEST_UNREAD = 1 << 16 };

void observer_start(Observer *observer, const PlayedGame *blank, bool keeps_screens, bool keeps_pictures) {
    const ScreenWatching *screen = observer->reader->game->rubric->watching.screen;
    observer->unread = text_new(LANG_EN);
    observer->from_rows = observer->watched = *blank;
    if (screen && keeps_screens) observer->record->screens = screens_start(screen, keeps_pictures);
}

static void add_move(Observer *observer, const Cells *cells, size_t text_end) {
    enum { BATCH = 64 };
    PlayedGame *game = &observer->from_rows;
    const Record *record = observer->record;
    int moment = observer->reader->game->rubric->watching.screen ? record->answers : record->canvas.numbers;
    PlayedMove move = {cells->read.row, .key = NO_ACTION, .text_end = text_end, .moment = moment,
                       .press = NO_ACTION};
    for (int column = MAX_COLUMNS - 1; column >= 0; column--) {
        if (move.row.cell[column] != CELL_JUNK) continue;
        Span junk = cells->spelling[column];
        const char *spelling =
            text_add_part(TEXT(LANG_EN, TEXT_WORD), junk.start, (size_t)(junk.end - junk.start));
        text_add_safely(TEXT_IN(LANG_EN, move.junk), spelling);
    }
    if (game->count % BATCH == 0)
        game->moves = reallocate(game->moves, (size_t)game->count + BATCH, sizeof move);
    game->moves[game->count++] = move;
    observer->signs_of_progress++;
}

/* Instructions may show what a row looks like. A true first move can be the same row, but only after the
 * program has used chance. */
static bool is_example(Observer *observer, const char *row, const Cells *cells) {
    const char *end = row;
    if (!observer->sources || observer->from_rows.count > 0) return false;
    for (int column = 0; column < MAX_COLUMNS; column++)
        if (cells->spelling[column].end > end) end = cells->spelling[column].end;
    const char *spelling = text_add_part(TEXT(LANG_EN, TEXT_LINE), row - strlen("@recreo"),
                                         strlen("@recreo") + (size_t)(end - row));
    for (const File *file = observer->sources->list;
         file < observer->sources->list + observer->sources->count; file++) {
        const char *found = strstr(file->bytes.data, spelling);
        if (!found || (found == observer->last_example && observer->has_used_chance)) continue;
        observer->last_example = found;
        return true;
    }
    return false;
}

static void drop_unread(Observer *observer, size_t size) {
    Text *unread = &observer->unread;
    unread->length -= size;
    memmove(unread->chars, unread->chars + size, unread->length + 1);
}

/* Reads the first `size` bytes of the unread output. Nothing counts after a result. */
static void read_rows(Observer *observer, size_t size) {
    PlayedGame *game = &observer->from_rows;
    Text *unread = &observer->unread;
    char *clean = log_clean(unread->chars, size);
    drop_unread(observer, size);

    Log log = {observer->reader->game, clean, .moves = game->count, .first_player = game->first_player};
    if (observer->reads_rows) marked_lines_read(&log, clean, clean + strlen(clean));

    for (int i = 0; i < log.count && game->source == RESULT_UNSEEN && game->count < observer->most_moves;
         i++) {
        Cells cells = log_cells(&log, i);
        size_t start = log.sources[i].offset;
        if (cells.read.kind == ROW_MOVE ? is_example(observer, clean + start, &cells) : game->count == 0)
            continue;
        if (game->count == 0 && cells.read.row.cell[COLUMN_PLAYER] == 0) game->first_player = 0;
        observer->prompt_start = observer->record->output.length + start + strcspn(clean + start, "\n");
        if (cells.read.kind == ROW_MOVE) {
            add_move(observer, &cells, observer->prompt_start);
        } else {
            game->source = RESULT_IN_ROW;
            game->result = cells.read;
        }
    }
    text_add(&observer->record->output, clean);
    log_free(&log);
    free(clean);
}

static size_t last_line_start(const Text *text) {
    size_t start = text->length;
    while (start > 0 && text->chars[start - 1] != '\n') start--;
    return start;
}

static void read_output(Observer *observer, bool has_stopped) {
    size_t size = last_line_start(&observer->unread);
    if (has_stopped || observer->unread.length - size > LONGEST_UNREAD) size = observer->unread.length;
    if (size > 0) read_rows(observer, size);
}

static bool is_watching(const Observer *observer) {
    return observer->reads_otherwise && observer->from_rows.count == 0;
}

/* The way that the reader has settled on, or else the one that needs no learning. */
static MoveSource source_of(const Observer *observer) {
    const Watching *watching = &observer->reader->game->rubric->watching;
    if (observer->reader->source != READ_FROM_ROWS) return observer->reader->source;
    if (observer->record->screens.watching) return READ_FROM_SCREEN;
    return watching->canvas && observer->record->canvas.things > 0 ? READ_FROM_CANVAS : READ_FROM_ROWS;
}

static bool follows_canvas(const Observer *observer) {
    return is_watching(observer) && !observer->is_scouting && source_of(observer) == READ_FROM_CANVAS;
}

static void take_place(Observer *observer, const char *message) {
    canvas_note_place(&observer->record->canvas, message);
    observer->has_news = true;
    observer->signs_of_progress += observer->has_rolled && follows_canvas(observer);
    observer->has_rolled = false;
}

/* A move's words begin with the question that led to its roll. */
static void take_number(Observer *observer, const char *message) {
    Record *record = observer->record;
    read_output(observer, false);
    bool was_asked = record->canvas.asked;
    canvas_note_number(&record->canvas, message, was_asked ? observer->question_line : record->output.length);
    observer->has_news |= was_asked;
    if (!follows_canvas(observer)) return;
    observer->signs_of_progress += was_asked && observer->has_rolled && observer->signs_of_progress > 0;
    observer->has_rolled |= was_asked || observer->signs_of_progress > 0;
}

static void take_chance(Observer *observer) {
    observer->signs_of_progress +=
        observer->is_scouting && observer->awaits_chance && observer->from_rows.count == 0;
    observer->awaits_chance = false;
}

/* A screen's bytes are needed as text only for the next question's sake. */
static bool take_output(Observer *observer, const char *bytes, size_t size) {
    enum { ROOM_FOR_A_PROMPT = 8192 };
    Text *unread = &observer->unread;
    if (observer->record->screens.emulator) screens_take_output(&observer->record->screens, bytes, size);
    text_add_part(unread, bytes, size);
    if (observer->reader->source != READ_FROM_SCREEN) return unread->length > LONGEST_UNREAD;
    if (unread->length > LONGEST_UNREAD) drop_unread(observer, unread->length - ROOM_FOR_A_PROMPT);
    return false;
}

bool observer_take(Observer *observer, HelperMessage message) {
    switch (message.kind) {
    case MESSAGE_OUTPUT: return take_output(observer, message.text, message.size);
    case MESSAGE_TURTLE: take_place(observer, message.text); break;
    case MESSAGE_DREW: take_number(observer, message.text); break;
    case MESSAGE_USES_CHANCE:
        observer->has_used_chance = true;
        take_chance(observer);
        break;
    case MESSAGE_PAUSE:
        if (observer->record->screens.emulator) screens_take_pause(&observer->record->screens);
        break;
    case MESSAGE_CALL:
    case MESSAGE_RETURN:
        read_output(observer, true);
        record_add_note(observer->record, note_of_call(message));
        take_chance(observer);
        break;
    default: break;
    }
    return false;
}

void observer_take_question(Observer *observer) {
    enum { ROOM_FOR_A_PROMPT = 2048 };
    size_t unread = observer->unread.length;
    if (observer->reader->source == READ_FROM_SCREEN && unread > ROOM_FOR_A_PROMPT)
        drop_unread(observer, unread - ROOM_FOR_A_PROMPT);
    read_output(observer, true);
    if (observer->record->screens.emulator) screens_take_question(&observer->record->screens);
    observer->has_news |= observer->record->screens.emulator != NULL;
}

void observer_take_answer(Observer *observer, AnswerKind kind, const char *text, GivenAnswer answer) {
    Record *record = observer->record;
    Note note = {NOTE_ANSWER, .is_retyped = answer.is_retyped};
    text_add(TEXT_IN(LANG_EN, note.text), text);
    record_add_note(record, note);
    record->answers++;
    if (record->screens.emulator)
        screens_take_answer(&record->screens, answer, kind == WANTS_LINE || kind == WANTS_NUMBER);
    observer->prompt_start = record->output.length;
    observer->question_line = last_line_start(&record->output);
    if (observer->question_line < record->output.length) text_add(&record->output, "\n");
    canvas_note_answer(&record->canvas, observer->question_line);
    observer->awaits_chance = true;
}

void observer_take_luck(Observer *observer, const char *text) {
    Note note = {NOTE_LUCK};
    text_add(TEXT_IN(LANG_EN, note.text), text);
    record_add_note(observer->record, note);
}

void observer_take_end(Observer *observer) {
    read_output(observer, true);
    screens_take_end(&observer->record->screens);
    observer->has_news = true;
}

/* Counts the rolls that have come. Returns whether the items have been laid out again, as for another game.
 */
static bool count_new_rolls(Observer *observer) {
    const Reader *reader = observer->reader;
    Record *record = observer->record;
    int rolls = race_count_rolls(&reader->race, reader->game, record, observer->text_counted,
                                 observer->notes_counted);
    bool is_laid_out = false;
    for (const Note *note = record->notes + observer->notes_counted;
         note < record->notes + record->note_count; note++)
        is_laid_out |= observer->rolls > 0 && note->kind == NOTE_CALL &&
                       note->function == reader->game->rubric->watching.text->layout_function;
    observer->text_counted = record->output.length;
    observer->notes_counted = record->note_count;
    observer->rolls += rolls;
    observer->signs_of_progress += rolls;
    return is_laid_out;
}

/* Only a reading from the beginning finds the rolls to see who begins, and another game. In a long game those
 * readings grow rarer. The last move is whole only once the next has begun. */
static void catch_up_with_text(Observer *observer, Catching how_far) {
    enum { FEWEST_NEW_MOVES = 48 };
    PlayedGame *watched = &observer->watched;
    bool is_laid_out = count_new_rolls(observer);
    int known = observer->rolls_read_whole;
    if (how_far == UP_TO_A_ROLL && watched->count >= FEWEST_MOVES_TO_READ_ON && observer->rolls < 2 * known) {
        reader_read_on(observer->reader, observer->record, watched);
        return;
    }
    bool takes_last_move = how_far == UP_TO_THE_END || how_far == UP_TO_A_ROLL;
    if (!takes_last_move && !is_laid_out &&
        observer->rolls <
            min_int(watched->count + FEWEST_NEW_MOVES + watched->count / 2, observer->most_moves + 1))
        return;
    reader_read(observer->reader, READ_FROM_TEXT, observer->record, false, watched);
    observer->rolls_read_whole = observer->rolls;
    if (!takes_last_move && watched->count > 0 && !watched->has_sequel) watched->count--;
}

/* A canvas is read from its beginning too. */
static bool is_worth_reading(const Observer *observer, Catching how_far) {
    enum { MANY_SIGHTINGS = 3000 };
    int count = observer->record->canvas.count;
    return observer->has_news && (how_far == UP_TO_THE_END || count < MANY_SIGHTINGS ||
                                  8 * (count - observer->sightings_read) > count);
}

PlayedGame *observer_catch_up(Observer *observer, Catching how_far) {
    read_output(observer, how_far >= UP_TO_QUESTION);
    MoveSource source = source_of(observer);
    if (!is_watching(observer) || source == READ_FROM_ROWS) return &observer->from_rows;
    if (source == READ_FROM_TEXT)
        catch_up_with_text(observer, how_far);
    else if (is_worth_reading(observer, how_far)) {
        reader_read(observer->reader, source, observer->record, false, &observer->watched);
        observer->has_news = false;
        observer->sightings_read = observer->record->canvas.count;
    }
    if (source == READ_FROM_SCREEN)
        observer->signs_of_progress = max_int(observer->signs_of_progress, observer->watched.count);
    return &observer->watched;
}

const char *observer_prompt(const Observer *observer) {
    return observer->record->output.chars + observer->prompt_start;
}

void observer_free(Observer *observer, const PlayedGame *kept) {
    if (kept != &observer->from_rows) played_game_free(&observer->from_rows);
    if (kept != &observer->watched) played_game_free(&observer->watched);
    text_free(&observer->unread);
}
