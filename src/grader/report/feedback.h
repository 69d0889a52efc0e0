/* Grades in words. Every report and export words them here, so they agree. */
#pragma once

#include "grader/exam/grade.h"

const char *mark_status_label(MarkStatus status, Lang lang);
const char *grade_status_label(GradeStatus status, Lang lang);

/* "passed, 40 of 40". For a grade that is not decided it holds no number. */
const char *feedback_add_outcome(Text *text, const Grade *grade, const Terms *terms);

/* "Captures: failed" */
const char *feedback_add_heading(Text *text, const Criterion *criterion, MarkStatus status);

/* "" if it has none. */
const char *feedback_message(const Grade *grade, int criterion);

/* Whether a student needs to hear of it. When no game was played, only `runs` has anything to say. */
bool feedback_tells_of(const Grade *grade, int criterion);

/* Each line of a text, after a prefix. */
void feedback_add_lines(Text *text, const char *prefix, const char *lines);

/* The outcome, and then each criterion that did not pass. */
void feedback_add(Text *text, const Grade *grade, const Terms *terms);

typedef struct {
    int of[GRADE_UNSURE + 1];
} StatusCounts;

/* "5 submissions. Passed: 3. ...", of those that are done. */
const char *feedback_add_counts(Text *text, const StatusCounts *counts);
