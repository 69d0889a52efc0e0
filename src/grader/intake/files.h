/* A submission's files, read into memory under the names that the student gave them. Archives are opened,
 * and what tools leave in a project is skipped. A source that cannot be read whole fails the reading, since
 * a program that lacks a part must not be marked. */
#pragma once

#include "grader/intake/roster.h"
#include "os/file_list.h"

/* Its archives are unpacked into `scratch`, and no link is followed. Free them even after a failure. */
bool files_read(Files *files, const Submission *submission, IsSource *is_source, const char *scratch,
                Text *error);
