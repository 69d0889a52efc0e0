/* A submission's files, read into memory under the names that the student gave them. Archives are opened,
 * and what tools leave in a project is skipped. A source that cannot be read whole fails the reading, since
 * a program that lacks a part must not be marked. */
#pragma once

#include "grader/intake/roster.h"
#include "os/file.h"

enum { MAX_FILES = 400 };

typedef struct {
    char *name; /* from the top of the submission */
    Bytes bytes;
} File;

typedef struct {
    int count;
    File list[MAX_FILES];
} Files;

/* Its archives are unpacked into `scratch`, and no link is followed. Free them even after a failure. */
bool files_read(Files *files, const Submission *submission, IsSource *is_source, const char *scratch,
                Text *error);
void files_free(Files *files);
