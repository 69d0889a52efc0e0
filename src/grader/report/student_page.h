/* A student's page, as HTML. It links to nothing and names nobody outside their team, since it may be sent to
 * them alone. report_import.c reads the grader's pages back, by their tags and classes. */
#pragma once

#include "grader/final/final_mark.h"
#include "grader/report/report_data.h"

/* With the grader's marks alone. */
void student_page_write(Text *page, const StudentRecord *record, const Grade *grade, const Terms *terms);

/* With the final mark, and the teacher's comments. */
void student_page_write_final(Text *page, const ReportData *data, const StudentRecord *record,
                              const FinalMark *mark);

/* Whether a file is a page that the function above wrote. */
bool student_page_is_final(const char *text);

/* Whether the student has a board or a table, and a criterion for which it is shown. */
bool student_page_has_picture(const StudentRecord *record, const Rubric *rubric);

/* The drawing, or if that is NULL the record's screen. */
void student_page_add_picture(Text *page, const StudentRecord *record, const char *drawing);
