/* The one opinion that hints, odds and reviews all give. A choice is worth the odds after it, and the odds at
 * a person's choice are those after the advised one. So a hint quotes the odds that are on the screen.
 *
 * Computers are supposed to play at their own level, and people as `cpu`. Against a `best` seat in a solved
 * game that would leave a person almost no chance with any choice, so there people are supposed perfect too.
 *
 * An estimate depends only on the position and on how far into the match it is. So a review finds the very
 * figures that were shown in play, even at a table, whose seed is secret until the end. */
#pragma once

#include "analysis/advisor.h"
#include "engine/match.h"

/* A position in a match. */
typedef struct {
    const State *state;
    const Seat *seats;
    int length;        /* the actions that led to it */
    unsigned resigned; /* the set of players who have */
} Moment;

static inline Moment moment_of(const Match *match) {
    return (Moment){&match->state, match->setup.seats, match->length, match->resigned};
}

typedef struct {
    ChoiceValues values;     /* `best` is the advised choice */
    Odds after[MAX_CHOICES]; /* the odds once each choice is made */
} Advice;

/* The next step must be a choice. */
Advice opinion_advice(Advisor *advisor, Moment moment);

/* The odds to show. */
Odds opinion_odds(Advisor *advisor, Moment moment);

/* The same, but a person who is choosing takes no advice. Luck is measured by these, so that a roll is not
 * credited with what good advice adds. */
Odds opinion_unadvised_odds(Advisor *advisor, Moment moment);

/* Whether every player is supposed to play perfectly. */
bool opinion_is_of_best_play(const Rulebook *book, const Seat seats[]);

/* Whether a choice is too close to the advised one to be called worse. */
bool choice_is_as_good(const ChoiceValues *values, int action);
