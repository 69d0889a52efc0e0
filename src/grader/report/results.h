/* Grades for other programs: JSON, VPL and Gradescope. docs/grading.md has the formats. A grade that is not
 * decided gives none of them a score. */
#pragma once

#include "base/data/field.h"
#include "grader/exam/grade.h"

/* Those that are done. */
Field *results_as_fields(const Grades *grades);

/* Sets a result's "status", "score", "max_score" and "criteria". */
void results_set_marks(Field *result, const Grade *grade, const Terms *terms);

void results_for_vpl(const Grade *grade, const Terms *terms, Text *text);
Field *results_for_gradescope(const Grade *grade, const Terms *terms);
