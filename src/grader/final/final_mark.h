/* A submission's final mark: the grader's result, under the teacher's decisions, by the class's scheme.
 *
 * The result and the decisions are stored apart, and each has one writer, so grading again cannot lose a
 * decision. A decision keeps a digest of the evidence that it was made on. If the evidence is no longer that,
 * the decision is "stale": it still counts, and the teacher is asked to look again. */
#pragma once

#include "grader/exam/grade.h"
#include "grader/final/adjustment.h"
#include "grader/final/scheme.h"

typedef struct {
    MarkStatus status; /* the grader's, as its message is */
    const char *message;
    uint64_t evidence;
    const Field *decision; /* or NULL */
    const char *reason;
    double points, most; /* `points` is 0 while it is undecided */
    bool is_decided, is_teachers, is_stale;
} FinalCriterion;

/* It points into the result and the decisions. No text is NULL. */
typedef struct {
    const Scheme *scheme;
    const Field *result, *decisions;
    FinalCriterion of[MAX_CRITERIA];
    Adjustment adjustment;
    const char *adjustment_reason, *comment;
    double most;
    bool is_decided, has_grade;
    double score, grade; /* only if those two are true */
} FinalMark;

/* `decisions` may be NULL. */
FinalMark final_mark_of(const Field *result, const Field *decisions, const Scheme *scheme);

/* The grader's entry for a criterion in a result; or NULL. */
const Field *final_mark_find_criterion(const Field *result, const char *id);

/* Points are kept to two decimals. */
double final_mark_round(double points);
