/* A game looked back on: how the chances went, what the draws did to them, and what the choices did. */
#pragma once

#include "analysis/advisor.h"
#include "engine/match.h"

typedef struct {
    int move, player, played;
    Judgement judgement;
} Mistake;

typedef struct {
    /* Winning chances after each of the player's draws less those before it, which are the average draw's. */
    double luck, luck_error;
    int dice[DIE_FACES], rolls;
    double fair_die_chance;
} PlayerReview;

typedef struct {
    int moves;
    Odds *chances; /* at the start, and after each move */
    bool exact;    /* all of them */
    int draws;     /* by the players: the layout is nobody's */
    int choices;
    PlayerReview players[MAX_PLAYERS];
    int mistake_count;
    Mistake *mistakes;
} Review;

/* Estimates share `trial_moves` among the positions, so a long game takes no longer. The
 * threads change nothing in the result, and the match is left as it was. */
Review review_match(Match *match, int trial_moves, int threads);
void review_free(Review *review);

static inline double mistake_cost(const Mistake *mistake) {
    return mistake->judgement.value[mistake->judgement.best] - mistake->judgement.value[mistake->played];
}
