/* What the desk's page is told, as page/types.d.ts describes it. Every mark is worked out here, and the page
 * only shows it. The caller frees what these return. */
#pragma once

#include "grader/desk/marked_class.h"

/* The scheme, the copies, and a row for each student. */
Field *views_class(const MarkedClass *class, Lang lang);

/* One student's marks, with the version of each part. */
Field *views_row(const StudentRecord *record, const FinalMark *mark);

/* Their evidence and their sources. */
Field *views_work(const ReportData *data, const StudentRecord *record, const FinalMark *mark);

/* Recreo's own board at the start of a game, under the class's rules, as SVG. */
void views_add_reference(const ReportData *data, Text *svg);
