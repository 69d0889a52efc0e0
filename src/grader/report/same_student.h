/* Which of the students that a gradebook or a report already has is each submission's.
 *
 * All that is known of a student is the name and the path that they were first graded under, and they may
 * come again by another path. These tests are tried in turn:
 * 1. The same path.
 * 2. The same id from Moodle or Canvas. Two different ids are never one student.
 * 3. A file that lies in a folder with the name of the student's own folder or archive.
 * 4. The same name, if the two come from the same class: most of the smaller one's names are in the other.
 *    Two lone files with one name are not, since every student has a "main.py".
 *    Nor are two classes whose programs are mostly different ones.
 * A test that fits two students, or two submissions, decides nothing. The submission then gets a new entry,
 * which loses no mark, and the teacher is told. */
#pragma once

#include "grader/exam/grade.h"

enum { NOBODY_KNOWN = -1 };

typedef struct {
    const char *name;
    const char *file; /* "" if it is not known */
    const char *work; /* where their program may still be read */
} KnownStudent;

/* For each grade, an index in `known` or NOBODY_KNOWN; the caller frees them. `notes` gets a line for each
 * that rests on a name alone, and each that was in doubt. `place` is the gradebook's or the report's path. */
int *same_student_match(const Grades *grades, const KnownStudent known[], int known_count, const char *place,
                        Text *notes);

/* The path to keep for a submission, by which it will be known again. `old_file` is the one kept so far, or
 * "".
 */
const char *same_student_file(Text *room, const Submission *submission, const char *old_file);
