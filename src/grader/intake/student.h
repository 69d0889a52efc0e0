/* Whose a file or a folder is, by the name that Moodle or Canvas gave it. A name in neither's shape is taken
 * for the student's own. A team counts as one student. */
#pragma once

#include "base/text/text.h"

typedef enum { PLATFORM_NONE, PLATFORM_MOODLE, PLATFORM_CANVAS } Platform;

typedef struct {
    char name[TEXT_LINE];
    Platform platform;
    char id[TEXT_WORD];   /* a person's or a team's; Moodle's default group has none */
    size_t prefix_length; /* of what the platform put before the student's own name for the file */
} Student;

Student student_of(const char *file_name, bool is_folder);

/* By a path's last part; but all that is inside a folder of Moodle's belongs to that folder's student. */
Student student_of_path(const char *path, bool is_folder);

/* Whether a platform says that they are one. */
bool student_has_same_id(const Student *a, const Student *b);
