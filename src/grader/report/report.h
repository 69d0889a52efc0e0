/* The folder of --report: a page for each student, and an index for the teacher. Grading into it again
 * replaces only the pages of the submissions given. The index is written from the folder's data, which has
 * every student who was ever graded into it. */
#pragma once

#include "grader/exam/grade.h"

/* Before any program runs. It makes the folder, and refuses one that is not a report of this game. */
bool report_prepare(const char *folder, const Game *game, Text *error);

/* A grade that is not done is noted as interrupted. */
bool report_update(const char *folder, const Grades *grades, Text *notes, Text *error);
