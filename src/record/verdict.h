/* What the referee says of one log. */
#pragma once

#include "engine/field.h"
#include "engine/game.h"

/* From best to worst. */
typedef enum {
    VERDICT_OK,
    VERDICT_UNFINISHED,
    VERDICT_ILLEGAL,
    VERDICT_UNREADABLE,
    VERDICT_KINDS
} VerdictKind;

typedef struct {
    VerdictKind kind;
    int moves;                  /* the legal ones */
    int winner;                 /* of a log that is ok; NOBODY for a draw */
    int line;                   /* of an illegal log's first wrong row; else 0 */
    char legal_with[TEXT_LINE]; /* "key=value key=value", or empty */
    char message[TEXT_PARAGRAPH];
} Verdict;

const char *verdict_label(VerdictKind kind, Lang lang);

/* Adds the object that `check --json` gives for a file, whose name may be any bytes. `parent` may be NULL. */
Field *verdict_add_fields(Field *parent, const char *file, const Verdict *verdict);
