/* The copies in a class: files that several submissions share, or that one shares with Recreo's examples. */
#pragma once

#include "grader/report/report_data.h"

/* A list of lists of equal files. Each file has its "name", and unless it is an example, its student's "id"
 * and "student". The caller frees it. */
Field *class_copies_find(const ReportData *data);
