/* Which criteria the faults prove wrong.
 *
 * One bug sometimes looks like another: a wrong step can land where a capture would have sent the piece. And
 * after one fault the judge may picture the game wrongly, and see more. Such a fault is doubtful while the
 * criterion that could explain it stands accused. Doubtful faults accuse only when they are too frequent to
 * be explained so. */
#pragma once

#include "judge/marks/evidence.h"

typedef struct {
    unsigned accused;
    unsigned differing; /* at an open point, in a way that no known reading explains */
    unsigned suspected; /* of faults so few that they may have been misread */
    Example examples[MAX_CRITERIA];
} Accusations;

/* `already_failed` are criteria that have failed on other grounds. */
Accusations accusations_weigh(const Rubric *rubric, const Evidence *evidence, unsigned already_failed);
