/* CSV: writing a sheet that a spreadsheet opens safely, and the one reader of cells. The reader copies
 * nothing, so a log of any length is read in place. What the rows mean is for its callers. */
#pragma once

#include "base/text/text.h"

typedef struct {
    Text text;
    char separator;
    bool in_row;
} Csv;

Csv csv_new(char separator);

/* No cell can be read as a formula. */
void csv_add(Csv *csv, const char *cell);

/* For a cell that was read from another program's sheet, and must go back to it unchanged. */
void csv_add_verbatim(Csv *csv, const char *cell);

/* With a decimal comma where the separator is a semicolon. */
void csv_add_number(Csv *csv, double number);

void csv_end_row(Csv *csv);

/* The whole sheet, which the caller frees. */
char *csv_finish(Csv *csv);

/* Adds a cell's text as csv_add would store it, or as csv_add_number would. */
const char *csv_guard(Text *guarded, const char *cell, char separator);
const char *csv_spell_number(Text *digits, double number, char separator);

/* Adds a stored cell's text, without the apostrophes that guard it. */
const char *csv_unguard(Text *plain, const char *cell);

typedef struct {
    char separator;
    bool ignores_quotes;
    /* In one quoted cell. With more, its quote is taken for a stray one, which must not swallow the rows
     * after it. */
    int most_line_breaks;
} CsvDialect;

/* A cell's place in the text, without its quotes. Inside quotes, each quote is still written twice. */
typedef struct {
    const char *start, *end;
    bool is_quoted;
} CsvCell;

/* Reads a cell, and stops on the separator, the '\n' or the end of the text after it. */
CsvCell csv_read_cell(const char **cursor, CsvDialect dialect);

/* Adds what the cell holds. */
const char *csv_cell_text(Text *text, CsvCell cell);
