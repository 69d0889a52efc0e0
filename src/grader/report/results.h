/* Grades for other programs. docs/grading.md has the formats. */
#pragma once

#include "grader/grade.h"

Field *results_as_fields(const Grades *grades);

/* The gradebook, which the caller frees; and whether a file is one. */
char *results_as_sheet(const Grades *grades, char separator);
bool results_recognise_sheet(const char *text);

void results_for_vpl(const Grade *grade, const Terms *terms, Text *text);
Field *results_for_gradescope(const Grade *grade, const Terms *terms);
