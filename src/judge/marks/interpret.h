/* Finding how a program has read the rules. From the class's rules it takes one step at a time, to another
 * value of an option or another numbering, for as long as a step explains more of the program's moves. */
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
    Variant asked;
    Interpretation best;
    int deviation_count;
    Deviation deviations[MAX_OPTIONS];
} Interpreted;

/* Fits the game's board to what was seen. Returns false if it has none, or the games show none. */
bool interpret_board(const Rubric *rubric, const Observations *seen, GivenBoard *board,
                     int meaning[MAX_CHOICES]);

Interpreted interpret_games(const Judge *judge, const Variant *variant, const Observations *seen);
