#include "judge/log/reader.h"

#include "judge/log/marked_lines.h"
#include "judge/log/sheet.h"

Cells log_cells(const Log *log, int index) {
    assert(index >= 0 && index < log->count);
    Cells cells;
    RowSource source = log->sources[index];
    if (source.marked)
        marked_lines_split(log, log->text + source.offset, &cells);
    else
        sheet_split(log, log->text + source.offset, &cells);
    return cells;
}

LogRow log_row(const Log *log, int index) {
    return index < ROWS_KEPT ? log->kept[index] : log_cells(log, index).read;
}

int log_line(const Log *log, int index) {
    int line = 1;
    for (unsigned offset = 0; offset < log->sources[index].offset; offset++)
        line += log->text[offset] == '\n';
    return line;
}

static bool names_a_player(const Log *log) {
    for (int i = 0; i < log->count; i++) {
        LogRow row = log_row(log, i);
        if (row.kind == ROW_MOVE && row.row.cell[COLUMN_PLAYER] >= 0) return true;
    }
    return false;
}

bool log_read(Log *log, const Game *game, const char *text, bool skips_doubtful, Text *error) {
    *log = (Log){.game = game, .text = text, .first_player = 1, .skips_doubtful = skips_doubtful};
    Log sheet = *log;
    if (!text[strspn(text, " \t\n")]) return refuse(error, "It is empty: it has no moves.");
    if (strchr(text, '@')) marked_lines_read(log, text, text + strlen(text));
    if (names_a_player(log)) return true;

    /* Marks with no player may be a sheet's title. If there is no sheet, they are wrong rows. */
    bool is_sheet = sheet_read(&sheet, log->moves > 0 ? TEXT(LANG_EN, TEXT_WORD) : error);
    if (!is_sheet && log->moves > 0) {
        log_free(&sheet);
        return true;
    }
    log_free(log);
    *log = sheet;
    return is_sheet;
}
