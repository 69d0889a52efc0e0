#include "judge/log/log.h"

bool span_contains(Span span, const char *part) {
    size_t length = strlen(part);
    for (const char *at = span.start; length <= (size_t)(span.end - at); at++)
        if (*at == *part && memcmp(at, part, length) == 0) return true;
    return false;
}

unsigned log_needed_columns(const LogFormat *format, bool substituted) {
    unsigned needed = 0;
    for (int column = 0; column < format->column_count; column++)
        if (!format->columns[column].optional) needed |= BIT(column);
    return substituted ? (needed & ~format->replaceable) | format->substitutes : needed;
}

void row_excuse_blanks(Row *row, unsigned needed) {
    for (int column = 0; column < MAX_COLUMNS; column++)
        if (row->cell[column] == CELL_BLANK && !(needed & BIT(column))) row->cell[column] = CELL_LEFT_OUT;
}

void log_add(Log *log, const LogRow *row, const char *source, bool marked) {
    if (log->count == log->capacity) {
        log->capacity = max_int(log->capacity + log->capacity / 2, 128);
        log->sources = reallocate(log->sources, (size_t)log->capacity, sizeof *log->sources);
        log->kept = reallocate(log->kept, (size_t)min_int(log->capacity, ROWS_KEPT), sizeof *log->kept);
    }
    if (log->count < ROWS_KEPT) log->kept[log->count] = *row;
    log->sources[log->count++] = (RowSource){(unsigned)(source - log->text) & INT32_MAX, marked};
    if (row->kind != ROW_MOVE) return;
    /* A log that begins with player 0 counts its players from 0. */
    if (log->moves == 0 && row->row.cell[COLUMN_PLAYER] == 0) log->first_player = 0;
    log->moves++;
}

void log_free(Log *log) {
    free(log->sources);
    free(log->kept);
    log->sources = NULL;
    log->kept = NULL;
}
