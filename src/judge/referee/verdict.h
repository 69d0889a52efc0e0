/* What the referee says of one log. A verdict holds no memory of its own, and does not point into the log. */
#pragma once

#include "engine/variant.h"

/* From best to worst. */
typedef enum {
    VERDICT_OK,
    VERDICT_UNFINISHED,
    VERDICT_ILLEGAL,
    VERDICT_UNREADABLE,
    VERDICT_KINDS
} VerdictKind;

typedef struct {
    const Game *game; /* may be NULL if it is unreadable */
    VerdictKind kind;
    int games, moves;      /* the moves are the legal ones, in all its games */
    int winner;            /* of the last game in a log that is ok; NOBODY for a tie */
    int line;              /* of an illegal log's first wrong row; else 0 */
    char quote[TEXT_LINE]; /* that line */
    Changes legal_with;    /* the rules under which an illegal log would have no wrong row */
    Changes untested;      /* other rules under which a log that is ok would be ok too */
    char message[TEXT_PARAGRAPH];
} Verdict;

const char *verdict_label(VerdictKind kind, Lang lang);

/* Adds the object that `check --json` gives for a file, whose name may be any bytes. `parent` may be NULL. */
Field *verdict_add_fields(Field *parent, const char *file, const Verdict *verdict);
