/* Whose rows of Moodle's worksheet a submission is for.
 *
 * The number in a folder's name is a participant's or, where teams hand in, a group's. Nothing in the name
 * says which, and the two can be equal. So a team is found by the column Group alone, and a number counts
 * only if the name beside it agrees. A mark is given only where there is no doubt. */
#pragma once

#include "grader/exam/grade.h"
#include "grader/report/spreadsheet.h"

typedef struct {
    const char *path; /* NULL if none was asked for */
    Spreadsheet sheet;
    int identifier, grade, maximum; /* columns */
    int name, group, comments;      /* these may be NO_SUCH_COLUMN */
} Worksheet;

/* For each row, the grade that belongs in it, or NULL; the caller frees the array. `notes` lists each
 * submission that gets no row. */
const Grade **worksheet_rows_assign(const Worksheet *worksheet, const Grades *grades, Text *notes);
