#include "log/reader.h"

#include "log/marks.h"
#include "log/sheet.h"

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

const char *log_add_spelling(Text *text, const Log *log, const LogRow *row, int column) {
    Cells cells;
    if (log->separator && row->kind == ROW_MOVE)
        sheet_split(log, row->source, &cells);
    else
        marks_split(log, row->source, &cells);
    Span span = cells.spelling[column];
    return text_add_safely(
        text, text_add_part(TEXT(LANG_EN, TEXT_WORD), span.start, (size_t)(span.end - span.start)));
}
