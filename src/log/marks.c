#include "log/marks.h"

#include "log/cell.h"

#include <ctype.h>
#include <string.h>

static const char mark[] = "@recreo";
enum { MARK_LENGTH = sizeof mark - 1 };

static bool is_mark(const char *at) {
    for (int i = 0; i < MARK_LENGTH; i++)
        if (tolower((unsigned char)at[i]) != mark[i]) return false;
    return !isalpha((unsigned char)at[MARK_LENGTH]) && at[MARK_LENGTH] != '.';
}

static bool ends_row(const char *at) {
    return *at == '\0' || *at == '\n' || is_mark(at);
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
    return (Span){at, word_end(at)};
}

/* Reads the next value into a column, and returns its end. */
static const char *take_value(const Log *log, const char *at, int column, Cells *cells) {
    const LogFormat *format = log->game->log;
    Span span = next_value(at);
    if (format->columns[column].decimals > 0 && *span.end == ',' && isdigit((unsigned char)span.end[1]))
        span.end = word_end(span.end + 1);
    double value = cell_value(log, column, span);

    /* A word that is no value may be the label of one, or half of one, as in "super heroe". */
    int rank = 0;
    if (value == CELL_JUNK && cell_column_named(format, span, &rank) != NO_COLUMN) {
        span = next_value(span.end);
        value = cell_value(log, column, span);
    }
    if (value == CELL_JUNK) {
        Span joined = {span.start, next_value(span.end).end};
        value = cell_value(log, column, joined);
        if (value != CELL_JUNK) span = joined;
    }
    cells->spelling[column] = span;
    cells->row.cell[column] = value;
    return span.end;
}

/* Fills the columns in order, but for the skipped ones. Returns how many values there were. */
static int take_values(const Log *log, const char *at, unsigned skipped, Cells *cells) {
    int count = 0;
    for (int column = 0; column < MAX_COLUMNS; column++) {
        cells->spelling[column] = (Span){at, at};
        cells->row.cell[column] = skipped & BIT(column) ? CELL_LEFT_OUT : CELL_BLANK;
        if (column >= log->game->log->column_count || (skipped & BIT(column))) continue;
        at = take_value(log, at, column, cells);
        count += cells->row.cell[column] != CELL_BLANK;
    }
    return count;
}

static int count_columns(unsigned columns) {
    int count = 0;
    for (; columns; columns &= columns - 1) count++;
    return count;
}

void marks_split(const Log *log, const char *source, Cells *cells) {
    const LogFormat *format = log->game->log;
    Span first = next_value(source);
    bool is_word = isalpha((unsigned char)*first.start);
    bool winner = is_word && span_find(first, WORDS("winner", "ganador", "ganadora")) >= 0;
    bool tie = is_word && span_find(winner ? next_value(first.end) : first, WORDS("draw", "empate")) >= 0;
    cells->kind = winner ? ROW_WINNER : ROW_MOVE;
    if (tie) cells->kind = ROW_TIE;

    /* Only their number tells "player die x y" from "player die position". */
    int count = take_values(log, winner ? first.end : source, 0, cells);
    if (format->substitutes && count == count_columns(log_needed_columns(format, true)))
        take_values(log, winner ? first.end : source, format->replaceable, cells);
}

/* A traceback or a compiler quotes the line that prints the mark: print(f"@recreo {player}"). A printed tuple
 * has the quote too, but no call before it, and a player after it. */
static bool is_source_code(const char *line, const char *at, const Cells *cells) {
    if (at == line || (at[-1] != '"' && at[-1] != '\'')) return false;
    if (cells->kind != ROW_TIE && cells->row.cell[COLUMN_PLAYER] < 0) return true;
    const char *before = at - 1;
    if (before > line && before[-1] == 'f') before--;
    return before - line >= 2 && before[-1] == '(' && isalpha((unsigned char)before[-2]);
}

/* "@recreo jugador dado posicion" */
static bool is_heading(const Log *log, const Cells *cells) {
    int rank = 0;
    return cells->row.cell[COLUMN_PLAYER] == CELL_JUNK &&
           cell_column_named(log->game->log, cells->spelling[COLUMN_PLAYER], &rank) != NO_COLUMN;
}

void marks_read_line(Log *log, const char *line, const char *end, int number) {
    for (const char *at = line; (at = memchr(at, '@', (size_t)(end - at))); at++) {
        if (!is_mark(at)) continue;
        Cells cells;
        marks_split(log, at + MARK_LENGTH, &cells);
        if (is_source_code(line, at, &cells) || is_heading(log, &cells)) continue;
        if (log->separator && cells.kind == ROW_MOVE) continue; /* a sheet's marks only declare its result */
        log_add(log, &cells, log_needed_columns(log->game->log, false), at + MARK_LENGTH, number);
    }
}
