/* Finding how a program has read the rules. */
#pragma once

#include "judge/marks/evidence.h"

/* One way in which the program's reading differs from the class's rules, and which the assignment does not
 * allow. */
typedef struct {
    int criterion;
    Interpretation without; /* the program's reading, but for this */
    bool is_numbering;
    Change change;
} Deviation;

typedef struct {
    Interpretation reading;
    int deviation_count;
    Deviation deviations[MAX_OPTIONS];
} Interpreted;

Interpreted interpret_games(const Judge *judge, const Variant *variant, const PlayedGames *played);
