#include "grader/report/spreadsheet.h"

#include "base/data/csv.h"
#include "base/text/words.h"

Spreadsheet spreadsheet_new(char separator) {
    Spreadsheet sheet = {separator};
    spreadsheet_add_row(&sheet);
    return sheet;
}

int spreadsheet_add_row(Spreadsheet *sheet) {
    sheet->rows = reallocate(sheet->rows, (size_t)sheet->count + 1, sizeof(SpreadsheetRow));
    sheet->rows[sheet->count] = (SpreadsheetRow){0};
    return sheet->count++;
}

static void free_row(SpreadsheetRow *row) {
    for (int i = 0; i < row->count; i++) free(row->cells[i]);
    free((void *)row->cells);
}

void spreadsheet_remove_row(Spreadsheet *sheet, int row) {
    assert(row != sheet->header);
    free_row(&sheet->rows[row]);
    sheet->count--;
    memmove(&sheet->rows[row], &sheet->rows[row + 1], (size_t)(sheet->count - row) * sizeof(SpreadsheetRow));
    if (row < sheet->header) sheet->header--;
}

void spreadsheet_free(Spreadsheet *sheet) {
    for (int i = 0; i < sheet->count; i++) free_row(&sheet->rows[i]);
    free(sheet->rows);
    *sheet = (Spreadsheet){0};
}

const char *spreadsheet_cell(const Spreadsheet *sheet, int row, int column) {
    const SpreadsheetRow *cells = &sheet->rows[row];
    return column >= 0 && column < cells->count ? cells->cells[column] : "";
}

bool spreadsheet_cell_is_blank(const Spreadsheet *sheet, int row, int column) {
    const char *cell = spreadsheet_cell(sheet, row, column);
    return cell[strspn(cell, " \t\n")] == '\0';
}

static const char *trimmed_cell(const Spreadsheet *sheet, int row, int column, Text *room) {
    text_add(room, spreadsheet_cell(sheet, row, column));
    return word_trim(room->chars);
}

bool spreadsheet_cell_number(const Spreadsheet *sheet, int row, int column, double *number) {
    return decimal_parse(trimmed_cell(sheet, row, column, TEXT(LANG_EN, TEXT_WORD)), number);
}

int spreadsheet_count_filled(const Spreadsheet *sheet, int row) {
    int filled = 0;
    for (int column = 0; column < sheet->rows[row].count; column++)
        filled += !spreadsheet_cell_is_blank(sheet, row, column);
    return filled;
}

void spreadsheet_set(Spreadsheet *sheet, int row, int column, const char *text) {
    assert(column >= 0);
    SpreadsheetRow *cells = &sheet->rows[row];
    if (column >= cells->count)
        cells->cells = (char **)reallocate((void *)cells->cells, (size_t)column + 1, sizeof(char *));
    while (cells->count <= column) cells->cells[cells->count++] = copy_of("");
    free(cells->cells[column]);
    cells->cells[column] = copy_of(text);
}

static Spreadsheet split_into_cells(const char *text, char separator) {
    CsvDialect dialect = {separator, .most_line_breaks = INT32_MAX};
    Spreadsheet sheet = {separator};
    Text cell = text_new(LANG_EN);
    for (const char *at = text; *at; at += *at == '\n') {
        int row = spreadsheet_add_row(&sheet);
        for (int column = 0;; column++, at++) {
            CsvCell read = csv_read_cell(&at, dialect);
            spreadsheet_set(&sheet, row, column, csv_cell_text(text_clear(&cell), read));
            if (*at != separator) break;
        }
    }
    text_free(&cell);
    return sheet;
}

static const char separators[] = ",;\t|";

static bool find_header(Spreadsheet *sheet, const char *text, HasHeader *has_header) {
    for (const char *separator = separators; *separator; separator++) {
        *sheet = split_into_cells(text, *separator);
        for (; sheet->header < sheet->count; sheet->header++)
            if (has_header(sheet)) return true;
        spreadsheet_free(sheet);
    }
    return false;
}

/* A spreadsheet that expects another separator takes each line for one cell, and saves it in quotes. This
 * takes those away. The caller frees it. */
static char *unwrap_lines(const char *text) {
    CsvDialect whole_lines = {'\n', .most_line_breaks = INT32_MAX};
    Text plain = text_new(LANG_EN);
    for (const char *at = text; *at; at += *at == '\n') {
        csv_cell_text(&plain, csv_read_cell(&at, whole_lines));
        text_add(&plain, "\n");
    }
    return plain.chars;
}

/* Such a header needs no quotes if it has none of its own, so the row below it tells. */
static bool has_wrapped_lines(const Spreadsheet *sheet) {
    int row = sheet->header + 1;
    if (row == sheet->count || sheet->rows[row].count != 1) return false;
    const char *cell = spreadsheet_cell(sheet, row, 0);
    return strchr(cell, sheet->separator) && strchr(cell, '"');
}

/* The caller frees it. */
static char *with_plain_line_ends(const char *text) {
    char *plain = copy_of(text);
    char *out = plain;
    for (const char *at = text; *at; at++) {
        if (*at != '\r')
            *out++ = *at;
        else if (at[1] != '\n' && at[1] != '\r')
            *out++ = '\n';
    }
    *out = '\0';
    return plain;
}

bool spreadsheet_read(Spreadsheet *sheet, const char *text, HasHeader *has_header) {
    char *plain = with_plain_line_ends(text);
    bool found = find_header(sheet, plain, has_header);
    if (!found || has_wrapped_lines(sheet)) {
        char *unwrapped = unwrap_lines(plain);
        spreadsheet_free(sheet);
        found = find_header(sheet, unwrapped, has_header);
        free(unwrapped);
    }
    free(plain);
    return found;
}

/* Excel reads the separator from a first line such as "sep=;", which must have nothing after it. */
static bool names_separator(const Spreadsheet *sheet) {
    const char *first = spreadsheet_cell(sheet, 0, 0);
    return text_starts_with(first, "sep=") && strlen(first) <= 5 && spreadsheet_count_filled(sheet, 0) == 1;
}

char *spreadsheet_write(const Spreadsheet *sheet) {
    Csv csv = csv_new(sheet->separator);
    int first = 0;
    if (names_separator(sheet)) {
        text_printf(&csv.text, "sep=%c\n", sheet->separator);
        first = 1;
    }
    for (int row = first; row < sheet->count; row++) {
        int width = sheet->rows[row].count;
        bool is_in_table = row > sheet->header && spreadsheet_count_filled(sheet, row) > 0;
        if (is_in_table) width = max_int(width, sheet->rows[sheet->header].count);
        for (int column = 0; column < width; column++)
            csv_add_verbatim(&csv, spreadsheet_cell(sheet, row, column));
        csv_end_row(&csv);
    }
    return csv_finish(&csv);
}

/* The exact heading comes first, since a teacher may add a "Score" beside our "score". */
int spreadsheet_find_column(const Spreadsheet *sheet, const char *const headings[]) {
    int found = NO_SUCH_COLUMN;
    for (int column = 0; column < sheet->rows[sheet->header].count; column++) {
        const char *heading = trimmed_cell(sheet, sheet->header, column, TEXT(LANG_EN, TEXT_LINE));
        int which = word_find(heading, headings);
        if (which >= 0 && strcmp(heading, headings[which]) == 0) return column;
        if (which >= 0 && found == NO_SUCH_COLUMN) found = column;
    }
    return found;
}

int spreadsheet_ensure_column(Spreadsheet *sheet, const char *heading) {
    int column = spreadsheet_find_column(sheet, WORDS(heading));
    if (column != NO_SUCH_COLUMN) return column;
    column = 0;
    for (int row = sheet->header; row < sheet->count; row++) column = max_int(column, sheet->rows[row].count);
    spreadsheet_set(sheet, sheet->header, column, heading);
    return column;
}

static void remove_column_if_blank(Spreadsheet *sheet, int column) {
    for (int row = sheet->header + 1; row < sheet->count; row++)
        if (!spreadsheet_cell_is_blank(sheet, row, column)) return;
    /* Moving a later column would break the teacher's formulas. */
    for (int row = sheet->header; row < sheet->count; row++)
        if (sheet->rows[row].count > column + 1) return;
    for (int row = sheet->header; row < sheet->count; row++) {
        SpreadsheetRow *cells = &sheet->rows[row];
        if (cells->count > column) free(cells->cells[--cells->count]);
    }
}

void spreadsheet_note_interruption(Spreadsheet *sheet, int row, bool is_interrupted, Lang lang) {
    static const char heading[] = "interrupted";
    if (is_interrupted) {
        const char *note = tr(lang, "Grading was stopped before it came to this one.");
        spreadsheet_set(sheet, row, spreadsheet_ensure_column(sheet, heading), note);
        return;
    }
    int column = spreadsheet_find_column(sheet, WORDS(heading));
    if (column == NO_SUCH_COLUMN) return;
    spreadsheet_set(sheet, row, column, "");
    remove_column_if_blank(sheet, column);
}
