/* The terms on which a program is judged, and one way to read its rows. */
#pragma once

#include "judge/marks/played.h"
#include "judge/referee/books.h"

typedef struct {
    Books *books;
    bool lenient;
    Lang lang;
    const char *seeding_advice; /* for this program's language */
} Judge;

typedef struct {
    Variant variant;
    int shift;                /* added to the cells' numbers */
    int meaning[MAX_CHOICES]; /* the choice that each logged one is taken for */
    int die_offset;           /* added to a random number that was seen to be the die */
    unsigned amendments;      /* among the rubric's readings */
} Interpretation;

Interpretation interpretation_plain(const Variant *variant);

/* The layout in that interpretation's numbering. The game must have one. */
SeenLayout interpretation_layout(const Interpretation *interpretation, const PlayedGame *game);

/* A move's row as that interpretation takes it, with the players counted from 1. */
Row interpretation_row(const Interpretation *interpretation, const PlayedGame *game, int index);
