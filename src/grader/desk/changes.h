/* The teacher's changes, from the desk or the command line. Each reads its file again under a lock, changes
 * only the parts that it names, and is on the disk when it returns. One that is refused changes nothing.
 *
 * A "part" of a student's marks is a criterion's id, "comment", "adjustment" or "members". Its version is a
 * digest of what the teacher sees of it. A page sends the version that it showed, so that it cannot write
 * over what another tab has changed, nor decide on evidence that a regrade has replaced. */
#pragma once

#include "grader/desk/marked_class.h"

/* A NULL text or list leaves that as it is. */
typedef struct {
    const char *id;
    const char *points[MAX_CRITERIA], *reasons[MAX_CRITERIA];
    const char *adjustment, *adjustment_reason;
    const char *comment, *members;
    const Field *group;
    const char *seen_part, *seen_version;
} StudentChange;

typedef enum { CHANGE_SAVED, CHANGE_REFUSED, CHANGE_OUT_OF_DATE, CHANGE_NOT_STORED } ChangeResult;

ChangeResult changes_make(const char *folder, const StudentChange *change, Text *error);

/* Whether it would be taken under the class's scheme. It changes nothing. */
bool changes_allow(const MarkedClass *class, const StudentRecord *record, const StudentChange *change,
                   Text *error);

uint64_t changes_version_of(const FinalMark *mark, const char *part);

typedef struct {
    const char *scale, *pass; /* or NULL */
    int points_count;
    const char *const *points; /* each is "ID=N" */
} SchemeChange;

bool changes_apply_to_scheme(Scheme *scheme, const SchemeChange *change, Text *error);
ChangeResult changes_make_to_scheme(const char *folder, const SchemeChange *change, Text *error);
