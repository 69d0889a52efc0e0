/* The judge: from what a program was seen to do, a mark for each criterion but `runs` and the manual ones.
 *
 * It is a pure function. A criterion fails on evidence, and passes only once each of its situations has been
 * seen to go right. Whatever is left is untested, and the judge says which games would help. */
#pragma once

#include "judge/marks/interpret.h"
#include "judge/marks/mark.h"

typedef enum {
    GAMES_GO_ON,
    GAMES_ALL_PLAYED, /* as many as could help, so what was never seen may be the program's doing */
    GAMES_CUT_OFF     /* by one of the grader's own limits */
} GamesStage;

/* What would settle the untested criteria. */
typedef struct {
    unsigned situations;
    bool fatal_moves;   /* more deaths in moves that are known */
    bool natural_games; /* those whose dice are not chosen */
    bool new_seeds;     /* for a program that plays the same game every time */
    bool doubts;        /* any more games, in which a rare fault may come again */
} GamesWanted;

typedef struct {
    const Judge *judge;
    const Observations *seen;
    const Interpreted *interpreted;
    const Evidence *evidence; /* under the best interpretation */
    GamesStage stage;
} MarkingInput;

GamesWanted marks_decide(const MarkingInput *input, Marks *marks);
