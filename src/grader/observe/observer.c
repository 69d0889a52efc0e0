#include "grader/observe/observer.h"

#include "judge/log/clean.h"
#include "judge/log/marked_lines.h"
#include "judge/log/reader.h"

enum { LONGEST_UNREAD = 1 << 16 };

Observer observer_start(const Game *game, const PlayedGame *blank, int most_moves) {
    return (Observer){game,
                      most_moves,
                      text_new(LANG_EN),
                      text_new(LANG_EN),
                      .from_rows = *blank,
                      .from_turtles = *blank,
                      .turtles = {game->rubric}};
}

bool observer_take_output(Observer *observer, const char *bytes, size_t size) {
    text_add_part(&observer->unread, bytes, size);
    return observer->unread.length > LONGEST_UNREAD;
}

static void add_move(Observer *observer, const Cells *cells, size_t text_end) {
    enum { BATCH = 64 };
    PlayedGame *game = &observer->from_rows;
    PlayedMove move = {cells->read.row, .key = NO_ACTION, .text_end = text_end};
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

/* Reads the first `size` bytes of the unread output. Nothing counts after a result. */
static void read_rows(Observer *observer, size_t size) {
    PlayedGame *game = &observer->from_rows;
    Text *unread = &observer->unread;
    char *clean = log_clean(unread->chars, size);
    unread->length -= size;
    memmove(unread->chars, unread->chars + size, unread->length + 1);

    Log log = {observer->game, clean, .moves = game->count, .first_player = game->first_player};
    marked_lines_read(&log, clean, clean + strlen(clean));

    for (int i = 0; i < log.count && game->source == RESULT_UNSEEN && game->count < observer->most_moves;
         i++) {
        Cells cells = log_cells(&log, i);
        size_t start = log.sources[i].offset;
        if (cells.read.kind == ROW_MOVE ? is_example(observer, clean + start, &cells) : game->count == 0)
            continue;
        if (game->count == 0 && cells.read.row.cell[COLUMN_PLAYER] == 0) game->first_player = 0;
        observer->prompt_start = observer->output.length + start + strcspn(clean + start, "\n");
        if (cells.read.kind == ROW_MOVE) {
            add_move(observer, &cells, observer->prompt_start);
        } else {
            game->source = RESULT_IN_ROW;
            game->result = cells.read;
        }
    }
    text_add(&observer->output, clean);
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

static bool follows_turtles(const Observer *observer) {
    return observer->game->rubric->start_of && observer->from_rows.count == 0;
}

void observer_take_turtle(Observer *observer, const char *message) {
    observer->has_turtles = true;
    if (!follows_turtles(observer)) return;
    turtles_note_place(&observer->turtles, message);
    observer->turtles_have_news = true;
    observer->signs_of_progress += observer->has_rolled;
    observer->has_rolled = false;
}

/* A move's words begin with the question that led to its roll. */
void observer_take_number(Observer *observer, const char *message) {
    read_output(observer, false);
    if (!follows_turtles(observer)) return;
    bool was_asked = observer->turtles.asked;
    turtles_note_number(&observer->turtles, message,
                        was_asked ? observer->question_line : observer->output.length);
    observer->turtles_have_news = true;
    observer->signs_of_progress += was_asked && observer->has_rolled && observer->signs_of_progress > 0;
    observer->has_rolled |= was_asked || observer->signs_of_progress > 0;
}

void observer_note_answer(Observer *observer) {
    observer->prompt_start = observer->output.length;
    observer->question_line = last_line_start(&observer->output);
    if (observer->question_line < observer->output.length) text_add(&observer->output, "\n");
    observer->turtles.asked = true;
}

PlayedGame *observer_catch_up(Observer *observer, bool has_stopped) {
    read_output(observer, has_stopped);
    if (!follows_turtles(observer)) return &observer->from_rows;
    if (observer->turtles_have_news)
        observer->pieces_found = turtles_write_game(&observer->turtles, observer->game,
                                                    observer->output.length, &observer->from_turtles);
    observer->turtles_have_news = false;
    return observer->from_turtles.count > 0 ? &observer->from_turtles : &observer->from_rows;
}

const char *observer_prompt(const Observer *observer) {
    return observer->output.chars + observer->prompt_start;
}

void observer_free(Observer *observer, const PlayedGame *kept) {
    if (kept != &observer->from_rows) played_game_free(&observer->from_rows);
    if (kept != &observer->from_turtles) played_game_free(&observer->from_turtles);
    turtles_free(&observer->turtles);
    text_free(&observer->output);
    text_free(&observer->unread);
}
