/* The terms of an exam, and its outcome: all that reports and exports read. */
#pragma once

#include "grader/intake/roster.h"
#include "judge/marks/mark.h"
#include "judge/marks/points.h"

enum { USUAL_GRADING_SEED = 1 };

/* What every submission is held to. */
typedef struct {
    Variant variant;
    bool lenient; /* even with a program that prints rows */
    bool strict;  /* even with one that prints none */
    Points points;
    uint64_t seed;
    Lang lang;
    bool wants_pictures;
    int shown_game; /* if it is not 0, this game's transcript is kept */
} Terms;

typedef enum { GRADE_NOT_DONE, GRADE_PASSED, GRADE_FAILED, GRADE_UNSURE } GradeStatus;

typedef struct {
    const Submission *submission;
    GradeStatus status;
    bool has_played;
    MoveSource read_from;
    Marks marks;
    Points earned;
    char *drawing, *screen, *transcript; /* each may be NULL */

    /* Only for a report. The lists may be NULL: games as recording.h has them, and sources with a "name" and
     * a "text", the main one first. */
    Field *games, *sources;
    char *work_file; /* where they and the drawing are, once set aside; or NULL */
    uint64_t files_digest;
    uint64_t exam_digest;    /* of all that the marks depend on; 0 if the next run should examine it again */
    bool depends_on_machine; /* a tool or a library was missing, or the exam was disturbed */
    bool is_unchanged;       /* it was not run: these are the marks that the report had */
} Grade;

/* One for each submission. After Ctrl-C, some are not done. */
typedef struct {
    const Terms *terms;
    int count;
    const Grade *list;
} Grades;

/* In JSON and in the gradebook. An id that is not known is MARK_UNTESTED. */
const char *mark_status_id(MarkStatus status);
MarkStatus mark_status_of_id(const char *id);
const char *grade_status_id(GradeStatus status);

/* False while a criterion that has points is untested. Such a grade has no score. */
bool grade_is_decided(const Grade *grade, const Terms *terms);

void grade_free(Grade *grade);
