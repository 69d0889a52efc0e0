/* The dealer moves a match on: it rolls the dice, plays the computer's seats and counts people's time. A
 * local game has one, and a server has one for each table, so both play alike. It shows nothing.
 *
 * Each call goes as far as the end of the move, or a person's next choice within it. A server lets
 * `best` think elsewhere, so its dealers stop at that seat's choices too. */
#pragma once

#include "analysis/advisor.h"
#include "play/deal/clock.h"

typedef struct {
    Match *match;
    Advisor advisor;
    unsigned people; /* the seats that it waits for; it plays any other person's as `cpu` */
    int furthest;    /* the longest that the history has been */
    bool defers_best;
} Dealer;

void dealer_begin(Dealer *dealer, Match *match);
void dealer_end(Dealer *dealer);

/* Whether the next step is one that a player takes, and is for one of these seats that has not resigned. */
bool next_step_is_for(const Match *match, unsigned seats);

/* Whether a person can answer the step so: with one of its choices, or with NO_ACTION for a roll. */
static inline bool step_takes_answer(Step step, int action) {
    return step.kind == STEP_CHOICE ? step_offers(step, action) : action == NO_ACTION;
}

/* Takes a person's choice, or rolls for NO_ACTION. If the step does not take that, it returns false and
 * changes nothing. */
bool dealer_answer(Dealer *dealer, int action);

/* Takes a step that does not belong to one of `people`. */
void dealer_move(Dealer *dealer);

/* Whether the next step is a choice of `best` that it defers. That step is then for dealer_move_as. */
bool dealer_awaits_best(const Dealer *dealer);
void dealer_move_as(Dealer *dealer, int action);

typedef enum { IN_TIME, OUT_OF_TURN_TIME, OUT_OF_GAME_TIME } Timing;

/* Counts a person's time. If it runs out, the move is made at random, or the game is ended. */
Timing dealer_spend(Dealer *dealer, Millis elapsed);
