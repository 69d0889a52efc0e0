/* What a program's games show of each criterion, under one reading of the rules. */
#pragma once

#include "judge/marks/played.h"
#include "judge/referee/books.h"

typedef struct {
    Variant variant;
    int shift;                /* added to the cells' numbers */
    int meaning[MAX_CHOICES]; /* the choice that each logged one is taken for */
    int die_offset;           /* added to a random number that was seen to be the die */
} Interpretation;

typedef struct {
    Books *books;
    bool lenient;
    Lang lang;
} Judge;

typedef struct {
    int game, moves; /* its index, and the moves before its wrong row */
} Example;

/* Only a game's first fault accuses. Later ones may follow from it. */
typedef struct {
    int first, later, open;
    int tests; /* right rows that put it to the test */
    Example shortest, shortest_open;
} Faults;

typedef struct {
    Faults of[MAX_CRITERIA];
    int shown[MAX_SITUATIONS];
    int faults, moves, results; /* all faults; the right moves and results */
    Example shortest;           /* of any first fault */
    unsigned columns_seen, choices_seen;
    int choices_made;
} Evidence;

Interpretation interpretation_plain(const Variant *variant);

/* A printed row as that reading takes it. */
Row interpretation_row(const Interpretation *reading, const PlayedGame *game, int index);

/* Of the first `count` games. */
Evidence evidence_gather(const Judge *judge, const Interpretation *reading, const PlayedGame games[],
                         int count);

/* A game's first fault: what the program did, and what the rules give. */
void evidence_tell(const Judge *judge, const Interpretation *reading, const PlayedGame *game, Text *text);
