#include "judge/log/sheet.h"

#include "base/data/csv.h"
#include "judge/log/cell.h"
#include "judge/log/marked_lines.h"

#include <string.h>

static bool ends_line(char character) {
    return character == '\n' || character == '\0';
}

static bool is_trailing(char character) {
    return character == ' ' || character == '\t' || character == '\n' || character == ',' || character == ';';
}

static bool is_lines_quote(const Log *log, char character) {
    return character == '"' && log->quoted_whole;
}

/* Reads a cell without its quotes and spaces, and stops on the separator or the line's end after it. */
static Span next_cell(const Log *log, const char **cursor) {
    enum { MOST_LINE_BREAKS = 8 };
    CsvCell read = csv_read_cell(cursor, (CsvDialect){log->separator, log->quoted_whole, MOST_LINE_BREAKS});
    Span cell = {read.start, read.end};
    /* An apostrophe is how a spreadsheet is told to keep a number as text. */
    while (cell.start < cell.end &&
           (*cell.start == ' ' || *cell.start == '\'' || is_lines_quote(log, *cell.start)))
        cell.start++;
    /* One that expected another separator leaves that one's empty cells at the end of each line. */
    while (cell.end > cell.start && (is_trailing(cell.end[-1]) || is_lines_quote(log, cell.end[-1])))
        cell.end--;
    return cell;
}

/* Of two headings for one column, the first counts, unless the second is more properly its name. */
static void read_header(Log *header, const char *at) {
    int ranks[MAX_COLUMNS] = {0};
    do {
        int rank = 0, column = cell_column_named(header->game->log, next_cell(header, &at), &rank);
        bool repeated = column != NO_COLUMN && (header->columns & BIT(column));
        if (repeated && rank >= ranks[column]) column = NO_COLUMN;
        header->column_at[header->width++] = (int16_t)column;
        if (column == NO_COLUMN) continue;
        header->named += !repeated;
        header->columns |= BIT(column);
        ranks[column] = rank;
    } while (*at++ == header->separator && header->width < WIDEST_SHEET);
}

static unsigned needed_columns(const Log *log) {
    const LogFormat *format = log->game->log;
    unsigned present = log->columns;
    return log_needed_columns(format, !(present & format->replaceable) && !(~present & format->substitutes));
}

static unsigned missing_columns(const Log *log) {
    return log->needed & ~log->columns;
}

/* Keeps in the log the likeliest header so far. True if this line has every column that is needed. */
static bool try_header_as(Log *log, const char *line, char separator, bool quoted_whole) {
    Log header = {.game = log->game,
                  .text = log->text,
                  .first_player = 1,
                  .skips_doubtful = log->skips_doubtful,
                  .separator = separator,
                  .quoted_whole = quoted_whole};
    read_header(&header, line);
    header.needed = needed_columns(&header);
    bool complete = !missing_columns(&header);
    if (complete || header.named > log->named) *log = header;
    return complete;
}

static bool try_header(Log *log, const char *line, size_t length) {
    for (const char *separator = ",;\t|"; *separator; separator++) {
        if (!memchr(line, *separator, length)) continue;
        if (try_header_as(log, line, *separator, false)) return true;
        if (*line == '"' && try_header_as(log, line, *separator, true)) return true;
    }
    return false;
}

const char *sheet_split(const Log *log, const char *source, Cells *cells) {
    const LogFormat *format = log->game->log;
    const char *at = source;
    cells->read.kind = ROW_MOVE;
    for (int column = 0; column < MAX_COLUMNS; column++) cells->spelling[column] = (Span){at, at};
    for (int place = 0;; place++, at++) {
        Span cell = next_cell(log, &at);
        int column = place < log->width ? log->column_at[place] : NO_COLUMN;
        if (column != NO_COLUMN) {
            /* After the header's last cell, a comma before a digit can only be a decimal one. */
            bool decimal =
                place == log->width - 1 && format->columns[column].decimals > 0 && *cell.end == ',';
            size_t digits = decimal ? strspn(cell.end + 1, "0123456789") : 0;
            cells->spelling[column] = (Span){cell.start, cell.end + digits + (digits > 0)};
        }
        if (ends_line(*at)) break;
    }
    for (int column = 0; column < MAX_COLUMNS; column++)
        cells->read.row.cell[column] =
            column < format->column_count ? cell_value(log, column, cells->spelling[column]) : CELL_BLANK;
    row_excuse_blanks(&cells->read.row, log->needed);
    return at;
}

/* A doubtful line is a wrong row if a move follows it, and otherwise a footer, such as totals. */
typedef enum { LINE_IGNORED, LINE_DOUBTFUL, LINE_MOVE } LineKind;

static LineKind classify(const Log *log, const Cells *cells, unsigned needed, bool has_separator) {
    double player = cells->read.row.cell[COLUMN_PLAYER];
    if (cell_is_possible(log->game, COLUMN_PLAYER, player)) return has_separator ? LINE_MOVE : LINE_DOUBTFUL;
    int rank = 0, others = 0, filled = 0, possible = 0;
    if (cell_column_named(log->game->log, cells->spelling[COLUMN_PLAYER], &rank) == COLUMN_PLAYER)
        return LINE_IGNORED; /* the header again */
    for (int column = COLUMN_PLAYER + 1; column < MAX_COLUMNS; column++) {
        if (!(needed & BIT(column))) continue;
        others++;
        filled += cells->read.row.cell[column] != CELL_BLANK;
        possible += cell_is_possible(log->game, column, cells->read.row.cell[column]);
    }
    if (possible == others) return LINE_MOVE;
    bool is_ruling = player == CELL_JUNK && strchr("#-=:", *cells->spelling[COLUMN_PLAYER].start);
    return (filled == others || possible > 1) && !is_ruling ? LINE_DOUBTFUL : LINE_IGNORED;
}

/* `at` is the end of the header's line. */
static void read_rows(Log *log, const char *at) {
    unsigned needed = log->needed;
    const char *footer = at;
    int count = 0, moves = 0;
    while (*at++) {
        Cells cells;
        const char *end = sheet_split(log, at, &cells);
        LineKind kind = classify(log, &cells, needed, memchr(at, log->separator, (size_t)(end - at)) != NULL);
        int count_before = log->count;
        if (kind != LINE_MOVE) marked_lines_read(log, at, end);
        if (kind != LINE_IGNORED && log->count == count_before) log_add(log, &cells.read, at, false);
        at = end;
        if (kind != LINE_MOVE) continue;
        footer = end;
        count = log->count;
        moves = log->moves;
    }
    /* Below the last certain move, only a declared result counts. */
    log->count = count;
    log->moves = moves;
    marked_lines_read(log, footer, at - 1);
}

/* As pandas prints a table: the needed columns' names, with only spaces between them. */
static bool is_spaced_header(const LogFormat *format, const char *line, const char *end) {
    unsigned named = 0;
    for (const char *at = line; at < end; at++) {
        Span word = {at, at + strcspn(at, " \n")};
        int rank = 0, column = cell_column_named(format, word, &rank);
        if (column != NO_COLUMN)
            named |= BIT(column);
        else if (!span_is_empty(word))
            return false;
        at = word.end;
    }
    return !(log_needed_columns(format, false) & ~named);
}

static const char *add_names(Text *text, const LogFormat *format, unsigned columns) {
    for (int column = 0; column < format->column_count; column++)
        if (columns & BIT(column))
            text_printf(text_then(text, ", "), "'%s'", format->columns[column].names[text->lang]);
    return text->chars;
}

static bool refuse_header(const Log *log, Text *error) {
    const LogFormat *format = log->game->log;
    const char *needed = add_names(TEXT(error->lang, TEXT_LINE), format, log_needed_columns(format, false));
    if (log->named < 2)
        return refuse(error,
                      "It has no moves. A program must print a line after each one, as with %s. A CSV needs "
                      "a header with %s.",
                      tr(error->lang, format->mark), needed);
    unsigned missing = missing_columns(log);
    say_count(error, "Its header lacks the column %s.", "Its header lacks the columns %s.",
              count_bits(missing), add_names(TEXT(error->lang, TEXT_LINE), format, missing));
    return refuse(text_then(error, " "), "A log of %s needs %s.", log->game->title, needed);
}

bool sheet_read(Log *log, Text *error) {
    bool has_spaced_header = false;
    for (const char *line = log->text; *line;) {
        size_t length = strcspn(line, "\n");
        if (try_header(log, line, length)) {
            read_rows(log, line + length);
            return log->moves > 0 || refuse(error, "It has a header, but no moves below it.");
        }
        has_spaced_header |= is_spaced_header(log->game->log, line, line + length);
        line += length + (line[length] != '\0');
    }
    if (!has_spaced_header) return refuse_header(log, error);
    log->named = count_bits(log_needed_columns(log->game->log, false));
    return refuse(error,
                  "It is a table lined up with spaces. Write it as CSV instead; in pandas, use to_csv.");
}
