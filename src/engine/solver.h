/* What a game can work out exactly. A game of pure chance has `odds`; one of pure skill has the rest. */
#pragma once

#include "engine/field.h"
#include "engine/game.h"

typedef struct {
    double win[MAX_PLAYERS], draw;
    double moves; /* still to come, on average; known only when exact */
    bool exact;
    int games; /* the play-outs behind an estimate */
} Odds;

/* How good each choice is for whoever makes it. */
typedef struct {
    double value[MAX_CHOICES];
    int best;
    bool exact;   /* in the solver's units; otherwise a share of play-outs won, a draw counting half */
    double noise; /* the standard error of a difference between two values */
} Judgement;

struct Solver {
    /* False when that would take longer than a player can wait. */
    bool (*odds)(const void *rules, const void *state, Odds *odds);

    /* Tables that serve a whole game with this layout. The caller frees them. */
    void *(*study)(const void *rules, const void *state);
    void (*judge)(const void *study, const void *rules, const void *state, Judgement *judgement);
    /* A value as the end of "with perfect play, ...". */
    void (*say_value)(const void *rules, double value, Text *text);
    /* What is lost by a choice of value `played`, in a few words. */
    void (*say_cost)(const void *rules, double best, double played, Text *text);

    /* The answer of `recreo solve` from the first move, in words and as fields. */
    bool (*report)(const void *rules, const void *state, Text *text, Field *fields, Text *error);
};
