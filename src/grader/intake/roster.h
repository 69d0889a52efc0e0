/* The submissions in the files, folders and archives that a teacher gives. A class's archive is unpacked
 * here, and each student has a share of the room for that. So one odd submission gets a `trouble`, and the
 * class goes on. */
#pragma once

#include "grader/intake/student.h"

/* Where a report keeps its marks. It is no submission, should a report be written among them. */
#define REPORT_DATA_FOLDER "recreo-data"

typedef struct {
    Student student;
    char *file; /* as the teacher would name it */
    bool is_in_zip;
    int path_count;
    char **paths;  /* its files, folders and archives, on disk */
    char *trouble; /* why it cannot be graded; or NULL */
} Submission;

/* Whether a file of this name is part of a program. Intake itself knows no language. */
typedef bool IsSource(const char *name);

typedef enum { EACH_IS_A_CLASS, EACH_IS_ONE, ALL_ARE_ONE } Grouping;

typedef struct {
    const char *scratch; /* where archives are unpacked */
    IsSource *is_source;
    Grouping grouping;
    int count, archives;
    Submission *submissions;
} Roster;

bool roster_add(Roster *roster, const char *path, Text *error);
void roster_free(Roster *roster);
