/* A CSV file that a person may have edited, held whole so that it can be changed and written back. Its header
 * is the first row that the caller knows, under any separator. Every other row and cell is kept, titles and
 * formulas too. */
#pragma once

#include "base/text/text.h"

enum { NO_SUCH_COLUMN = -1 };

typedef struct {
    int count;
    char **cells;
} SpreadsheetRow;

typedef struct {
    char separator;
    int header; /* the row that has the headings */
    int count;
    SpreadsheetRow *rows;
} Spreadsheet;

/* Whether the row that `header` points at is the header. */
typedef bool HasHeader(const Spreadsheet *sheet);

/* With a header that has no headings yet. */
Spreadsheet spreadsheet_new(char separator);

/* From UTF-8. False, and nothing to free, if no row is the header. */
bool spreadsheet_read(Spreadsheet *sheet, const char *text, HasHeader *has_header);

/* The caller frees it. */
char *spreadsheet_write(const Spreadsheet *sheet);

void spreadsheet_free(Spreadsheet *sheet);

/* The column with one of these headings, in any letter case; or NO_SUCH_COLUMN. */
int spreadsheet_find_column(const Spreadsheet *sheet, const char *const headings[]);

/* The column with this heading. If there is none, it is added to the right of every cell. */
int spreadsheet_ensure_column(Spreadsheet *sheet, const char *heading);

/* "" for a cell that is not there. */
const char *spreadsheet_cell(const Spreadsheet *sheet, int row, int column);
bool spreadsheet_cell_is_blank(const Spreadsheet *sheet, int row, int column);
bool spreadsheet_cell_number(const Spreadsheet *sheet, int row, int column, double *number);

/* The text is stored as it is, so a student's words must be guarded first. */
void spreadsheet_set(Spreadsheet *sheet, int row, int column, const char *text);

/* Returns the new last row. */
int spreadsheet_add_row(Spreadsheet *sheet);
void spreadsheet_remove_row(Spreadsheet *sheet, int row);
int spreadsheet_count_filled(const Spreadsheet *sheet, int row);

/* Notes in the column "interrupted" that a run was stopped before it came to this row, or takes that note
 * away. The column is there only while it has such a note. */
void spreadsheet_note_interruption(Spreadsheet *sheet, int row, bool is_interrupted, Lang lang);
