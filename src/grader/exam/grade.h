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

/* One move, as it was read and as the program showed it. Any member may be NULL. */
typedef struct {
    char *read, *text, *screen, *drawing;
} ShownMove;

enum { MAX_SHOWN_MOVES = 3 };

typedef struct {
    int count;
    ShownMove moves[MAX_SHOWN_MOVES];
} Exhibit;

typedef enum { GRADE_NOT_DONE, GRADE_PASSED, GRADE_FAILED, GRADE_UNSURE } GradeStatus;

typedef struct {
    const Submission *submission;
    GradeStatus status;
    bool has_played;
    MoveSource read_from;
    Marks marks;
    Exhibit exhibits[MAX_CRITERIA]; /* only if pictures are wanted */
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
