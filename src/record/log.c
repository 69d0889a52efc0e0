#include "record/log_forms.h"

#include <string.h>

enum { ESCAPE = 27, BELL = 7, LONGEST_SPELLING = 40 };

/* Steps past what follows an escape, as ECMA-48 shapes it, and never past the end of the line. */
static const char *skip_escape_code(const char *at, const char *end) {
    if (at < end && *at == ']') {
        while (at < end && (unsigned char)*at >= ' ') at++;
        return at + (at < end && *at == BELL);
    }
    bool has_parameters = at < end && *at == '[';
    at += has_parameters;
    while (at < end && *at >= ' ' && *at <= (has_parameters ? '?' : '/')) at++;
    return at + (at < end && *at >= '0' && *at <= '~');
}

/* What word processors and spreadsheets put in place of a space or a minus, and marks of no width. */
static const char *replace_lookalike(const char *at, const char *end, char **out) {
    static const struct {
        const char *character;
        char plain;
    } lookalikes[] = {{"\u00A0", ' '}, {"\u202F", ' '}, {"\u2212", '-'}, {"\u2013", '-'}, {"\u201C", '"'},
                      {"\u201D", '"'}, {"\uFEFF", 0},   {"\u200B", 0},   {"\u200E", 0}};
    for (int i = 0; i < COUNT(lookalikes); i++) {
        if (*at != *lookalikes[i].character) continue;
        size_t length = strlen(lookalikes[i].character);
        if (length > (size_t)(end - at) || memcmp(at, lookalikes[i].character, length) != 0) continue;
        if (lookalikes[i].plain) *(*out)++ = lookalikes[i].plain;
        return at + length;
    }
    *(*out)++ = *at;
    return at + 1;
}

char *log_clean(const char *text, size_t size) {
    char *clean = allocate(size + 1, 1), *out = clean;
    for (const char *at = text, *end = text + size; at < end;) {
        unsigned char byte = (unsigned char)*at++;
        if (byte >= 0x80) {
            at = replace_lookalike(at - 1, end, &out);
        } else if (byte >= ' ' || byte == '\n' || byte == '\t') {
            *out++ = (char)byte;
        } else if (byte == ESCAPE) {
            at = skip_escape_code(at, end);
            if (at[-1] != 'm')
                *out++ = ' '; /* a colour takes no room, but moving the cursor parts two words */
        } else if (byte == '\r') {
            /* A CRLF that went through Windows' text mode has two CRs. */
            if (end - at >= 2 && at[0] == '\r' && at[1] == '\n') at++;
            if (at == end || *at != '\n') *out++ = '\n';
        }
    }
    return clean;
}

unsigned log_needed_columns(const LogFormat *format, bool substituted) {
    unsigned needed = 0;
    for (int column = 0; column < format->column_count; column++)
        if (!format->columns[column].optional) needed |= BIT(column);
    return substituted ? (needed & ~format->replaceable) | format->substitutes : needed;
}

void log_add(Log *log, const Cells *cells, unsigned needed, const char *source, int line) {
    if (log->count == log->capacity) {
        log->capacity = max_int(2 * log->capacity, 128);
        log->rows = reallocate(log->rows, (size_t)log->capacity, sizeof *log->rows);
    }
    LogRow *added = &log->rows[log->count++];
    *added = (LogRow){cells->kind, line, source, cells->row};
    for (int column = 0; column < MAX_COLUMNS; column++)
        if (added->row.cell[column] == CELL_BLANK && !(needed & BIT(column)))
            added->row.cell[column] = CELL_LEFT_OUT;
    if (cells->kind == ROW_MOVE && log->moves++ == 0 && cells->row.cell[COLUMN_PLAYER] == 0)
        log->first_player = 0;
}

static void read_marked_lines(Log *log, const char *text) {
    if (!strchr(text, '@')) return;
    for (int number = 1; *text; number++) {
        const char *end = text + strcspn(text, "\n");
        marks_read_line(log, text, end, number);
        text = end + (*end != '\0');
    }
}

static bool names_a_player(const Log *log) {
    for (int i = 0; i < log->count; i++)
        if (log->rows[i].kind == ROW_MOVE && log->rows[i].row.cell[COLUMN_PLAYER] >= 0) return true;
    return false;
}

bool log_read(Log *log, const Game *game, const char *text, Text *error) {
    Log sheet = *log = (Log){.game = game, .first_player = 1};
    if (!text[strspn(text, " \t\n")]) return refuse(error, "It is empty: it has no moves.");
    if (*text == '{' && strstr(text, "\"format\": \"recreo\""))
        return refuse(error, "It is a saved game, not a log. 'recreo export' makes a log of it.");
    read_marked_lines(log, text);
    if (names_a_player(log)) return true;

    /* Marks with no player may be a sheet's title. If there is no sheet, they are wrong rows. */
    bool is_sheet = sheet_read(&sheet, text, log->moves > 0 ? TEXT(LANG_EN, TEXT_WORD) : error);
    if (!is_sheet && log->moves > 0) {
        log_free(&sheet);
        return true;
    }
    log_free(log);
    *log = sheet;
    return is_sheet;
}

void log_free(Log *log) {
    free(log->rows);
    log->rows = NULL;
}

const char *log_add_spelling(Text *text, const Log *log, const LogRow *row, int column) {
    Cells cells;
    if (log->separator && row->kind == ROW_MOVE)
        sheet_split(log, row->source, &cells);
    else
        marks_split(log, row->source, &cells);
    Span span = cells.spelling[column];
    size_t length = (size_t)(span.end - span.start);
    text_add_safely(text, text_add_part(TEXT(LANG_EN, LONGEST_SPELLING + 1), span.start, length));
    return length > LONGEST_SPELLING ? text_add(text, "...") : text->chars;
}
