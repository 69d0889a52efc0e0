#include "log/log.h"

#include <string.h>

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

void log_free(Log *log) {
    free(log->rows);
    log->rows = NULL;
}
