/* A report's folder, read with the teacher's decisions, and each student's final mark.
 *
 * Nothing is kept in memory from one request or command to the next. So the desk, a script and the grader can
 * all work on one folder at the same time. */
#pragma once

#include "grader/final/final_mark.h"
#include "grader/report/report_data.h"

/* Its marks point into it, so it must not be moved. */
typedef struct {
    ReportData data;
    Scheme scheme;
    FinalMark *marks; /* one for each record, in the order of the students' names */
} MarkedClass;

/* With no student; with the whole class; or with only the student of this id. Free it even after a failure.
 */
bool marked_class_open(MarkedClass *class, const char *folder, Text *error);
bool marked_class_read(MarkedClass *class, const char *folder, Text *error);
bool marked_class_read_one(MarkedClass *class, const char *folder, const char *id, Text *error);

void marked_class_free(MarkedClass *class);

/* By an id, a name, or the name of a team's member. It refuses a name that fits nobody, or several. */
const StudentRecord *marked_class_find(const MarkedClass *class, const char *typed, Text *error);

/* A number that changes whenever a record, a decision or the scheme is written. */
uint64_t marked_class_stamp(const char *folder);
