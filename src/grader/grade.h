/* One submission's marks. */
#pragma once

#include "grader/intake/roster.h"
#include "grader/run/kit.h"
#include "judge/marks/marks.h"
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
    int shown_game; /* if it is not 0, grading stops after this game, and keeps its transcript */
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

/* Those that were done. */
typedef struct {
    const Terms *terms;
    int count;
    const Grade *list;
} Grades;

/* False for rules under which no program can be graded. */
bool grade_accepts(const Variant *variant, Text *error);

/* If the user asks to stop meanwhile, the grade is left as not done. */
void grade_submission(Grade *grade, const Terms *terms, const Kit *kit, int worker);

/* False while a criterion that has points is untested. Such a grade has no score. */
bool grade_is_decided(const Grade *grade, const Terms *terms);

void grade_free(Grade *grade);
