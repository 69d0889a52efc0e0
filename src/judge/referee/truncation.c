#include "judge/referee/truncation.h"

#include "judge/log/cell.h"
#include "judge/log/reader.h"

#include <ctype.h>

static int count_spelt(const Cells *cells) {
    int count = 0;
    for (int column = 0; column < MAX_COLUMNS; column++) count += !span_is_empty(cells->spelling[column]);
    return count;
}

/* How many values a whole row of this log has. */
static int usual_length(const Log *log, int index) {
    enum { SAMPLE = 12 };
    int most = log->separator ? log->named : count_bits(log_needed_columns(log->game->log, false));
    for (int earlier = max_int(0, index - SAMPLE); earlier < index; earlier++) {
        Cells cells = log_cells(log, earlier);
        if (cells.read.kind == ROW_MOVE) most = max_int(most, count_spelt(&cells));
    }
    return most;
}

/* The column whose value stands furthest to the right in the text. */
static int last_spelt_column(const Cells *cells) {
    int last = COLUMN_PLAYER;
    for (int column = 0; column < MAX_COLUMNS; column++)
        if (cells->spelling[column].end > cells->spelling[last].end &&
            !span_is_empty(cells->spelling[column]))
            last = column;
    return last;
}

static bool starts_number(Span spelling, double number) {
    /* A turtle may report -39.99999999 for -40. */
    const double ways[] = {number, number * (1 - 1e-9)};
    for (int i = 0; i < COUNT(ways); i++) {
        const char *whole = text_printf(TEXT(LANG_EN, TEXT_WORD), "%.9f", ways[i]);
        if (strncmp(whole, spelling.start, (size_t)(spelling.end - spelling.start)) == 0) return true;
    }
    return false;
}

/* Where some columns may stand in for another, a cut row can be read as the other form, so any of them will
 * do. */
static bool starts_right_value(const LogFormat *format, const Trial *trial, Span spelling, int last) {
    unsigned either = format->substitutes | format->replaceable;
    bool in_either = (either & BIT(last)) && (either & BIT(trial->column));
    if (trial->column != last && !in_either) return false;
    for (int column = 0; column < format->column_count; column++) {
        bool may_be = column == last || (in_either && (format->substitutes & BIT(column)));
        if (may_be && starts_number(spelling, trial->nearest.row.cell[column])) return true;
    }
    return false;
}

bool row_may_be_truncated(const Log *log, int index, const Trial *trial) {
    if (index != log->count - 1 || strchr(log->text + log->sources[index].offset, '\n')) return false;
    Cells cells = log_cells(log, index);
    int last = last_spelt_column(&cells);
    Span spelling = cells.spelling[last];
    bool is_value = cells.read.row.cell[last] >= -CELL_LARGEST || cells.read.row.cell[last] == CELL_NOT_ZERO;
    if (cells.read.kind != ROW_MOVE)
        return cells.read.kind == ROW_WINNER && cells.read.row.cell[COLUMN_PLAYER] < 0;
    int extra_values = count_spelt(&cells) - usual_length(log, index);
    if (extra_values < 0) return true;

    bool ends_text = spelling.end[strspn(spelling.end, " ,;.-")] == '\0';
    if (!ends_text || trial->fault == FAULT_AFTER_END) return false;
    /* The first word of a remark, such as "No more moves", may read as one value too many. */
    if (extra_values > 0 && trial->column == last && isalpha((unsigned char)*spelling.start)) return true;
    /* Half a word, or half of 1.4e-14; but more digits would not correct a number that is too large. */
    if (!is_value)
        return trial->column == last && spelling.start + strspn(spelling.start, "0123456789") < spelling.end;
    return starts_right_value(log->game->log, trial, spelling, last) ||
           (trial->column == last && span_starts_code(log->game, last, spelling));
}
