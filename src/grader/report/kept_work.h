/* What a report's folder keeps of a submission beside its record: the sources, the board and the recorded
 * games. They are large, so each is a file of its own, and is read only when it is wanted. */
#pragma once

#include "grader/report/report_data.h"

/* Replaces all three, and lists the sources in the record, with the team that they name. The error gives only
 * the cause. */
bool kept_work_write(const ReportData *data, StudentRecord *record, const Grade *grade, Text *error);

/* The caller frees what these return. Each is NULL if there is none. */
char *kept_work_read_board(const ReportData *data, const StudentRecord *record);
Field *kept_work_read_games(const ReportData *data, const StudentRecord *record);

/* A list, in which each has its "name" and its "text". The caller frees it. */
Field *kept_work_read_sources(const ReportData *data, const StudentRecord *record);
