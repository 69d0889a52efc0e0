/* Which situations a program crashes or hangs in. Such a one has been seen to go wrong.
 *
 * A fatal move is a case of several situations, most of which have nothing to do with it. The one to blame is
 * the one that is fatal most often. Its deaths are then set aside, and the rest are weighed again. */
#pragma once

#include "judge/marks/evidence.h"

typedef struct {
    unsigned situations;
    int game[MAX_SITUATIONS]; /* the number of one that ends so */
    int unexplained;          /* deaths */
} FatalSituations;

FatalSituations deaths_explain(const Rubric *rubric, const Evidence *evidence);
