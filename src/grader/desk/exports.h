/* A class's final marks, for the teacher, for other programs and for the students. No export gives a number
 * to a mark that is undecided. final_sheet.h has the gradebook. */
#pragma once

#include "grader/desk/marked_class.h"
#include "grader/report/worksheet.h"

/* The grader's JSON, with the final marks added. The caller frees it. */
Field *exports_as_fields(const MarkedClass *class);

/* A line for each submission. */
void exports_add_summary(const MarkedClass *class, Text *text);

/* What is undecided, each decision whose evidence has changed, and each team that is not confirmed. */
void exports_add_warnings(const MarkedClass *class, Text *notes);

/* Keeps the members of Moodle's groups with their submissions, so that every later export has them too. */
bool exports_learn_groups(const MarkedClass *class, const Worksheet *worksheet, Text *error);

/* They point into the class. Free them with worksheet_marks_free. */
WorksheetMarks exports_worksheet_marks(const MarkedClass *class, bool replace, Lang lang);

/* Each student's page, under the name that it has in the report. It replaces only such pages. */
bool exports_write_pages(const MarkedClass *class, const char *folder, Text *error);
