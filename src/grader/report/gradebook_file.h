/* The gradebook of --csv. Teachers type in it, sort it and save it again, so grading changes only the cells
 * that are the grader's, in the rows of the submissions given. Columns are found by their headings, and rows
 * as same_student.h says. Before a filled cell changes, the old file is copied beside it. */
#pragma once

#include "grader/exam/grade.h"

typedef struct {
    const char *path; /* NULL if none was asked for */
    char separator;   /* 0 for the one that the file has, or else a comma */
} GradebookFile;

/* Before any program runs. It refuses a file that is not a gradebook of this game, or cannot be written. */
bool gradebook_file_prepare(const GradebookFile *file, const Game *game, Text *error);

/* A grade that is not done is noted as interrupted. */
bool gradebook_file_update(const GradebookFile *file, const Grades *grades, Text *notes, Text *error);
