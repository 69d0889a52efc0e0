/* Moodle's offline grading worksheet. The teacher's file is only read. The marks go in a copy beside it, in
 * the shape that Moodle takes back. A cell that is filled is never changed. */
#pragma once

#include "grader/report/worksheet_rows.h"

/* Close it even after a failure. */
bool worksheet_open(Worksheet *worksheet, const char *path, Text *error);
void worksheet_close(Worksheet *worksheet);

/* `notes` says where the copy is, who was given nothing, and why. A grade that is not done is noted as
 * interrupted. */
bool worksheet_write(Worksheet *worksheet, const Grades *grades, Text *notes, Text *error);
