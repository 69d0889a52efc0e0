/* A report's pages, as HTML. A student's page links to nothing and names nobody else, since it may be sent to
 * them alone. report_import.c reads such pages back, by their tags and classes. */
#pragma once

#include "grader/report/report_data.h"

void report_pages_write_student(Text *page, const StudentRecord *record, const Grade *grade,
                                const Terms *terms);
void report_pages_write_index(Text *page, const ReportData *data);
