/* Moodle's offline grading worksheet. */
#pragma once

#include "grader/grade.h"

typedef enum { SHEET_IDENTIFIER, SHEET_GRADE, SHEET_MAXIMUM, SHEET_FEEDBACK, SHEET_COLUMNS } WorksheetColumn;

typedef struct {
    Field *rows;               /* of cells; the first has the headings */
    int column[SHEET_COLUMNS]; /* the last is -1 where the assignment takes no comments */
    char *copy_path;           /* beside it, and free when it was opened */
} Worksheet;

/* Close it even after a failure. */
bool worksheet_open(Worksheet *sheet, const char *path, Text *error);
void worksheet_close(Worksheet *sheet);

/* `notes` says where the copy is, and who has no row in it. */
bool worksheet_write(const Worksheet *sheet, const Grades *grades, Text *notes, Text *error);
