/* Grades as pages: one for each student, and an index for the teacher. */
#pragma once

#include "grader/grade.h"

/* Makes the folder. It refuses one whose index.html is not Recreo's. */
bool report_prepare(const char *folder, Text *error);

bool report_write(const char *folder, const Grades *grades, Text *error);
