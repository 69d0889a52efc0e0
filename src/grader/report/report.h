/* The folder of --report: a page for each student, an index for the teacher, and the class's data. Grading
 * into it again replaces only what it has of the submissions given. The index is written from the data, which
 * has every student who was ever graded into it. */
#pragma once

#include "grader/report/report_data.h"
#include "os/lock.h"

/* Before any program runs. It makes the folder, and refuses one that is not a report of this game. Free the
 * data even after a failure. */
bool report_prepare(ReportData *data, const char *folder, const Game *game, Text *error);

typedef struct {
    /* For each grade, the record that the folder has of its student, or NULL; NULL too if their page is gone.
     * The caller frees the array. */
    const Field **records;
    bool is_whole_class; /* the folder has no other student */
} Earlier;

Earlier report_find_earlier(const ReportData *data, const Grades *grades);

/* A grade that is not done is noted as interrupted. The terms of a whole class are remembered. */
bool report_update(const char *folder, const Grades *grades, Text *notes, Text *error);

/* Whoever writes class.json or a record holds this. */
bool report_lock(Lock *lock, const char *folder, Text *error);

/* Refuses a folder that is no report. It gives one of an earlier release the data that this one reads, and a
 * record for each page. No page is changed. */
bool report_bring_up_to_date(const char *folder, Text *notes, Text *error);
