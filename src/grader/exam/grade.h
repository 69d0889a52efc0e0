/* The terms of an exam, and its outcome: all that reports and exports read. */
#pragma once

#include "grader/intake/roster.h"
#include "judge/marks/mark.h"
#include "judge/marks/points.h"

enum { USUAL_GRADING_SEED = 1 };

/* What every submission is held to. */
typedef struct {
    Variant variant;
    bool lenient;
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
    Marks marks;
    Points earned;
    char *drawing, *screen, *transcript; /* each may be NULL */
} Grade;

/* One for each submission. After Ctrl-C, some are not done. */
typedef struct {
    const Terms *terms;
    int count;
    const Grade *list;
} Grades;

/* False while a criterion that has points is untested. Such a grade has no score. */
bool grade_is_decided(const Grade *grade, const Terms *terms);

void grade_free(Grade *grade);
