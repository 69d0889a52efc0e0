/* The --csv and --separator flags. Open the sheet before the work and write it afterwards, so that a wrong
 * name is refused before any time is spent. */
#pragma once

#include "cli/command.h"

typedef struct {
    const char *path; /* NULL if no sheet was asked for */
    char separator;
} SheetFile;

/* It is left as it is if the flag was not given. */
bool sheet_file_read_separator(const Arguments *arguments, char *separator, Text *error);

/* Only an empty file is replaced, or one that `is_own` knows by its text: "--csv *.csv" makes the first of
 * the user's files the sheet's name. */
bool sheet_file_open(SheetFile *sheet, const Arguments *arguments, bool (*is_own)(const char *text),
                     Text *error);

/* Says that the file is not one to replace, and returns false. */
bool sheet_file_refuse(const SheetFile *sheet, Text *error);

/* It frees the text. */
bool sheet_file_write(const SheetFile *sheet, char *text, Text *error);
