#include "judge/log/marked_lines.h"

#include "judge/log/cell.h"
#include "judge/log/mention.h"

#include <ctype.h>

static const char mark[] = "@recreo";
enum { MARK_LENGTH = sizeof mark - 1 };

static bool is_mark(const char *at) {
    for (int i = 0; i < MARK_LENGTH; i++)
        if (tolower((unsigned char)at[i]) != mark[i]) return false;
    return !isalpha((unsigned char)at[MARK_LENGTH]) && at[MARK_LENGTH] != '.';
}

static bool ends_row(const char *at) {
    return *at == '\0' || *at == '\n' || (*at == '@' && is_mark(at));
}

static bool is_comma(char character) {
    return character == ',' || character == ';';
}

/* Spaces, and what tuples, lists and f"{die=}" put around their values. */
static bool is_padding(char character) {
    static const bool padding[256] = {
        [' '] = true, ['\t'] = true, ['('] = true,  [')'] = true, ['['] = true, [']'] = true, ['{'] = true,
        ['}'] = true, ['"'] = true,  ['\''] = true, ['='] = true, [':'] = true, ['|'] = true};
    return padding[(unsigned char)character];
}

static const char *word_end(const char *at) {
    while (!ends_row(at) && !is_comma(*at) && !is_padding(*at)) at++;
    return at;
}

/* The value after `at`. It is empty between two commas, and at the end of the row. */
static Span next_value(const char *at) {
    while (is_padding(*at)) at++;
    if (is_comma(*at)) at++;
    while (is_padding(*at)) at++;
    /* NumPy shows a number as np.int64(3). */
    if (at[0] == 'n' && at[1] == 'p' && at[2] == '.' && *word_end(at) == '(') at = word_end(at) + 1;
    return (Span){at, word_end(at)};
}

/* The start of a word up to where a prompt may have been printed onto it: "3" of "3Press", "nada" of
 * "nadaFin". */
static Span before_glued_text(Span word) {
    const char *at = word.start + (*word.start == '-');
    if (isdigit((unsigned char)*at)) {
        while (isdigit((unsigned char)*at) || (*at == '.' && isdigit((unsigned char)at[1]))) at++;
        return (Span){word.start, at};
    }
    for (at = word.start + 1; at < word.end; at++) {
        bool opens_sentence = isupper((unsigned char)*at) && !isupper((unsigned char)at[-1]) && at[-1] != '-';
        bool is_sign = ispunct((unsigned char)*at) && !strchr("-?", *at);
        if (opens_sentence || is_sign || text_starts_with(at, "¿") || text_starts_with(at, "¡")) break;
    }
    return (Span){word.start, at};
}

typedef struct {
    Span spelling;
    double value;
    bool glued; /* other text follows it at once, so it is the row's last */
} Value;

static Value read_value(const Log *log, const char *at, int column) {
    const LogFormat *format = log->game->log;
    Span span = next_value(at);
    /* In a column with decimals, "150,5" is one number. */
    if (format->columns[column].decimals > 0 && *span.end == ',' && isdigit((unsigned char)span.end[1]))
        span.end = word_end(span.end + 1);
    double value = cell_value(log, column, span);
    if (value != CELL_JUNK) return (Value){span, value};

    /* A word that is no value may be half of one, as in "super heroe"; or have a prompt glued to it. */
    Span joined = {span.start, next_value(span.end).end};
    const Span guesses[] = {joined, before_glued_text(span), before_glued_text(joined)};
    for (int i = 0; i < COUNT(guesses); i++) {
        value = cell_value(log, column, guesses[i]);
        if (value != CELL_JUNK) return (Value){guesses[i], value, i > 0};
    }
    return (Value){span, CELL_JUNK};
}

/* The same after the column's label, if it has one. An optional column takes only its own, since "Player 2"
 * may begin a prompt. */
static Value read_labelled_value(const Log *log, const char *at, int column) {
    const LogFormat *format = log->game->log;
    Value value = read_value(log, at, column);
    if (value.value != CELL_JUNK) return value;
    int rank = 0;
    int named = cell_column_named(format, value.spelling, &rank);
    bool is_label = format->columns[column].optional ? named == column : named != NO_COLUMN;
    return is_label ? read_value(log, value.spelling.end, column) : value;
}

/* Where an optional value could stand, a remark may begin instead: "<- turn 3", or "No more moves". */
static bool begins_remark(const Log *log, Value value, int column) {
    if (value.value == CELL_JUNK) return true;
    if (value.value == CELL_BLANK || value.glued || isdigit((unsigned char)value.spelling.end[-1]))
        return false;
    bool is_last = column + 1 == log->game->log->column_count;
    if (is_last) return !span_is_empty(next_value(value.spelling.end));
    return read_labelled_value(log, value.spelling.end, column + 1).value == CELL_JUNK;
}

/* Fills the columns in order, but for the skipped ones. Returns how many values there were. */
static int take_values(const Log *log, const char *at, unsigned skipped, Cells *cells) {
    const LogFormat *format = log->game->log;
    for (int column = 0; column < MAX_COLUMNS; column++) {
        cells->spelling[column] = (Span){at, at};
        cells->read.row.cell[column] = skipped & BIT(column) ? CELL_LEFT_OUT : CELL_BLANK;
    }
    int count = 0;
    for (int column = 0; column < format->column_count; column++) {
        if (skipped & BIT(column)) continue;
        Value value = read_labelled_value(log, at, column);
        if (format->columns[column].optional && begins_remark(log, value, column)) break;
        cells->spelling[column] = value.spelling;
        cells->read.row.cell[column] = value.value;
        count += value.value != CELL_BLANK;
        if (value.glued) break;
        at = value.spelling.end;
    }
    return count;
}

static bool is_result_word(Span span, const char *const words[]) {
    return isalpha((unsigned char)*span.start) && span_find(before_glued_text(span), words) >= 0;
}

void marked_lines_split(const Log *log, const char *source, Cells *cells) {
    const LogFormat *format = log->game->log;
    Span first = next_value(source);
    cells->read.kind = ROW_MOVE;
    if (is_result_word(first, WORDS("winner", "ganador", "ganadora"))) {
        cells->read.kind = ROW_WINNER;
        source = first.end;
        first = next_value(source);
    }
    if (is_result_word(first, WORDS("draw", "empate"))) cells->read.kind = ROW_TIE;

    /* Only their number, or a label, tells "player die x y" from "player die position". */
    int count = take_values(log, source, 0, cells);
    if (format->substitutes && count == count_bits(log_needed_columns(format, true)))
        take_values(log, source, format->replaceable, cells);
    row_excuse_blanks(&cells->read.row, log_needed_columns(format, false));
}

void marked_lines_read(Log *log, const char *text, const char *end) {
    const char *line = text;
    for (const char *at = text; at < end; at++) {
        if (*at == '\n') line = at + 1;
        if (*at != '@' || !is_mark(at)) continue;
        Cells cells;
        marked_lines_split(log, at + MARK_LENGTH, &cells);
        MarkUse use = mention_judge(log, (Span){line, at}, at + MARK_LENGTH, &cells);
        log->doubtful += use == MARK_IS_DOUBTFUL;
        if (use == MARK_IS_MENTION || (use == MARK_IS_DOUBTFUL && log->skips_doubtful)) continue;
        /* A sheet's marks only declare its result, and no game has a result before its first move. */
        if (cells.read.kind == ROW_MOVE ? log->separator != 0 : log->moves == 0) continue;
        log_add(log, &cells.read, at + MARK_LENGTH, true);
    }
}
