/* Whose a file or a folder is, by the name that Moodle or Canvas gave it. */
#pragma once

#include "base/text/text.h"

typedef struct {
    char name[TEXT_LINE];
    char id[TEXT_WORD]; /* the platform's; empty if the name is no platform's */
    bool is_moodle;
    size_t prefix_length; /* of what the platform put before the student's own name for it */
} Student;

Student student_of(const char *file_name, bool is_folder);
