/* The submissions in the files, folders and zips that a teacher gives. */
#pragma once

#include "grader/intake/student.h"

typedef struct {
    Student student;
    char *file; /* as the teacher would name it */
    bool is_in_zip;
    int path_count;
    char **paths;  /* its files, folders and zips, on disk */
    char *trouble; /* why it cannot be graded; or NULL */
} Submission;

/* Whether a file of this name is part of a program. Intake itself knows no language. */
typedef bool IsSource(const char *name);

typedef enum { EACH_IS_A_CLASS, EACH_IS_ONE, ALL_ARE_ONE } Grouping;

typedef struct {
    const char *scratch; /* where zips are unpacked */
    IsSource *is_source;
    Grouping grouping;
    int count, zips;
    Submission *submissions;
} Roster;

bool roster_add(Roster *roster, const char *path, Text *error);
void roster_free(Roster *roster);
