/* Final marks in words. Every export words them here, so they agree. */
#pragma once

#include "grader/final/final_mark.h"

/* "Grade: 5.8 (38 of 45 points)". For a mark that is not decided it holds no number. */
const char *final_feedback_add_outcome(Text *text, const FinalMark *mark);

/* "Adjustment: -10%. A day late." Nothing if there is none. */
const char *final_feedback_add_adjustment(Text *text, const FinalMark *mark);

/* The titles of the criteria that are undecided, or of those whose decisions are stale. */
const char *final_feedback_add_undecided(Text *text, const FinalMark *mark);
const char *final_feedback_add_stale(Text *text, const FinalMark *mark);

/* All that a student should read: the outcome, the comments, and why each point was lost. */
void final_feedback_add(Text *text, const FinalMark *mark);
