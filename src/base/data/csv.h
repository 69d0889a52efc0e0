/* Sheets: writing one that a spreadsheet opens safely, and reading another program's. */
#pragma once

#include "base/data/field.h"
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

/* A list of rows, each a list of texts. The separator is the first comma, semicolon or tab. Empty lines are
 * dropped. */
Field *csv_read(const char *text);
