/* Moodle's offline grading worksheet. The teacher's file is only read. The marks go in a copy beside it, in
 * the shape that Moodle takes back. A cell that is filled is changed only if the teacher asks for that. */
#pragma once

#include "grader/exam/grade.h"
#include "grader/report/worksheet_rows.h"
#include "os/file.h"

/* From a file, beside which a copy must be possible; or from bytes, which it may change. Close it even after
 * a failure. */
bool worksheet_open(Worksheet *worksheet, const char *path, Text *error);
bool worksheet_read(Worksheet *worksheet, const char *name, Bytes *bytes, Text *error);
void worksheet_close(Worksheet *worksheet);

WorksheetMarks worksheet_marks_of_grades(const Grades *grades);
void worksheet_marks_free(WorksheetMarks *marks);

/* The copy's text, which the caller frees. `notes` says who was given nothing, and why. A mark that is not
 * done is noted as interrupted. */
char *worksheet_fill(Worksheet *worksheet, const WorksheetMarks *marks, Text *notes);

/* Fills it, and writes the copy. `notes` says where that is, too. */
bool worksheet_write(Worksheet *worksheet, const WorksheetMarks *marks, Text *notes, Text *error);
