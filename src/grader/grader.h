/* Grading one submission, through the four stages. intake/ gives its files, run/ a conversation with its
 * program, observe/ the moves, and judge/marks/ the marks. exam/ plays the games that join the last three. */
#pragma once

#include "grader/exam/grade.h"
#include "grader/run/kit.h"

/* False for rules under which no program can be graded. */
bool grade_accepts(const Variant *variant, Text *error);

/* `earlier` is the record that a report has of this student, or NULL. If nothing has changed since, its marks
 * stand and nothing is run. If the user asks to stop meanwhile, the grade is left as not done. */
void grade_submission(Grade *grade, const Terms *terms, const Kit *kit, const Field *earlier, int worker);
