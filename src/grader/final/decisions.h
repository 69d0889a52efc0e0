/* Changing what the teacher has decided about one submission. The desk and the command line both come through
 * here, with the words that were typed. docs/formats.md has the format.
 *
 * Each function changes one part and leaves the rest, keys of a later release included. One that refuses
 * changes nothing. A FinalMark points into the decisions, so it must be made again after a change. */
#pragma once

#include "grader/final/final_mark.h"

/* Empty points leave the criterion to the grader, and keep only the reason. With both empty, the decision is
 * put back. */
bool decisions_set_points(Field *decisions, const FinalMark *mark, int criterion, const char *points,
                          const char *reason, Text *error);

void decisions_set_adjustment(Field *decisions, Adjustment adjustment, const char *reason);

void decisions_set_comment(Field *decisions, const char *comment);

/* The team that the teacher confirms: a member on each line. With none, the student worked alone. */
void decisions_set_members(Field *decisions, const char *lines);
