/* A game looked back on: how the chances went, what chance did to them, and what the choices did. */
#pragma once

#include "analysis/advisor.h"
#include "analysis/workers.h"
#include "engine/match.h"

typedef struct {
    int move, player, played;
    Judgement judgement;
} Mistake;

typedef struct {
    /* What the player's rolls and spins added to their winning chances. An average one adds nothing. */
    double luck, luck_error;
    int dice[DIE_FACES], rolls;
    double fair_die_chance;
} PlayerReview;

typedef struct {
    int moves;
    Odds *chances;    /* at the start, and after each move */
    bool exact;       /* all of them */
    int chance_steps; /* by the players: the layout is nobody's */
    int choices;
    PlayerReview players[MAX_PLAYERS];
    int mistake_count;
    Mistake *mistakes;
} Review;

/* Estimates share `playout_moves` among the positions, so a long game takes no longer. The
 * workers change nothing in the result, and the match is left as it was. */
Review review_match(Match *match, int playout_moves, Workers workers);
void review_free(Review *review);

static inline double mistake_cost(const Mistake *mistake) {
    return mistake->judgement.value[mistake->judgement.best] - mistake->judgement.value[mistake->played];
}
