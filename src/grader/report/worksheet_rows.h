/* Whose rows of Moodle's worksheet a submission is for.
 *
 * The number in a folder's name is a participant's or, where teams hand in, a group's. Nothing in the name
 * says which, and the two can be equal. So a team is found by the column Group alone, and a number counts
 * only if the name beside it agrees. Where Moodle has no group, each member that the teacher has confirmed is
 * found by name, or by the school's number. A mark is given only where there is no doubt. */
#pragma once

#include "base/data/field.h"
#include "grader/intake/student.h"
#include "grader/report/spreadsheet.h"

typedef struct {
    const char *path; /* NULL if none was asked for */
    Spreadsheet sheet;
    int identifier, grade, maximum;       /* columns */
    int name, id_number, group, comments; /* these may be NO_SUCH_COLUMN */
} Worksheet;

/* What one submission has for the worksheet. */
typedef struct {
    Student student;
    const char *file;
    const Field *members; /* a list of names; or NULL */
    bool is_done, is_decided;
    double share, grade; /* of the points, from 0 to 1; and on the school's scale */
    char *feedback;
} WorksheetMark;

typedef struct {
    int count;
    WorksheetMark *list;
    double highest_grade; /* 0 if there is no scale */
    bool are_final;       /* and not the grader's alone */
    bool replace;         /* the marks and comments that the worksheet already has */
} WorksheetMarks;

/* For each row, the mark that belongs in it, or NULL; the caller frees the array. `notes` lists each
 * submission and each member that gets no row. */
const WorksheetMark **worksheet_rows_assign(const Worksheet *worksheet, const WorksheetMarks *marks,
                                            Text *notes);

/* The names in the group that handed this in, as a list that the caller frees; NULL if it is no group's. */
Field *worksheet_rows_group(const Worksheet *worksheet, const Student *student);
