/* A grade as its student's record has it, and back again. So a submission that has not changed need not be
 * run again, and its page can be written without it. */
#pragma once

#include "base/data/field.h"
#include "grader/exam/grade.h"

/* Sets the record's keys that are the grader's, and leaves the others. */
void stored_grade_write(Field *record, const Grade *grade, const Terms *terms);

/* All but the sources, the board and the games. Free it with grade_free. */
void stored_grade_read(Grade *grade, const Field *record, const Rubric *rubric);

/* GRADE_NOT_DONE for a student who has not been graded yet. */
GradeStatus stored_grade_status(const Field *record);
