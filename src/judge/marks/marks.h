/* A program's marks, from the games that it played. */
#pragma once

#include "judge/marks/evidence.h"

typedef enum { MARK_UNTESTED, MARK_PASSED, MARK_FAILED, MARK_MANUAL } MarkStatus;

typedef struct {
    MarkStatus status;
    char *message;   /* may be NULL */
    int game;        /* the number of one that shows it, or 0 */
    bool wants_more; /* it is untested only because the games so far have not shown enough */
} Mark;

/* Start it as {0}. */
typedef struct {
    Mark of[MAX_CRITERIA];
    unsigned columns_seen;
    bool choices_missing; /* many choices were made, and some answer never came */
} Marks;

/* Replaces a mark. It copies the message. */
void marks_set(Marks *marks, int criterion, MarkStatus status, int game, const char *message);

/* Marks every criterion that the games' moves decide. The others are passed, for the caller to change. */
void marks_from_games(Marks *marks, const Judge *judge, const Variant *variant, const PlayedGames *played);

void marks_free(Marks *marks);
