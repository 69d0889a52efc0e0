/* Records for the students' pages that have none. The first release wrote only pages, and a teacher may copy
 * a report without its data. A page has all that the index shows, but not the submission's path. */
#pragma once

#include "grader/report/report_data.h"

/* It refuses a folder whose index is not Recreo's, or is another game's. It writes nothing. */
bool report_import_pages(ReportData *data, Text *error);

/* The game of the students' pages in a folder; NULL if it has none. */
const Game *report_import_find_game(const char *folder);

/* Whether a newer page stands for this record's imported one. The first release left a student's old page
 * beside the new; and namesakes' imported pages can be told apart only by grading them all again. One that
 * the teacher has marked always stays. */
bool report_import_is_outdated(const ReportData *data, const StudentRecord *record);
