/* A review looks back on a game. It works out every player's winning chance before each step. A player's luck
 * is how much their own rolls and spins changed that chance. A mistake is a choice that is plainly worse than
 * the one that a hint would have advised. */
#pragma once

#include "analysis/opinion.h"
#include "engine/workers.h"

typedef struct {
    int move, player, played;
    ChoiceValues judgement;
    int length; /* the match's length and position before it was made */
    State state;
} Mistake;

typedef struct {
    int number; /* that marks their line in a chart, as on their piece */
    /* What the player's rolls and spins added to their winning chances. An average one adds nothing. */
    double luck, luck_error;
    int dice[DIE_FACES], rolls;
    double fair_die_chance;
} PlayerReview;

typedef struct {
    int moves;
    Odds *chances;    /* at the start, and after each move */
    bool exact;       /* every one of those is exact */
    int chance_steps; /* the players' rolls and spins; the layout is nobody's */
    int choices;
    PlayerReview players[MAX_PLAYERS];
    int mistake_count;
    Mistake *mistakes;
} Review;

/* `effort` is an advisor's, for each position. Left at zero, it gives the figures that were shown in play.
 * The number of workers changes nothing in the result, and the match is left as it was. */
Review review_match(Match *match, Effort effort, Workers workers);
void review_free(Review *review);

/* The same work a little at a time, for a screen that must not freeze. The match must stay as it is
 * meanwhile. */
typedef struct Reviewer Reviewer;
Reviewer *reviewer_start(Match *match, Effort effort);

/* Weighs so many more positions, and returns the per cent that is done. At 100 it can be concluded. */
int reviewer_advance(Reviewer *reviewer, int positions, Workers workers);
Review reviewer_conclude(Reviewer *reviewer);
void reviewer_free(Reviewer *reviewer);

/* A fair die gives such counts less than one time in twenty. */
static inline bool dice_are_unusual(const PlayerReview *player) {
    return player->rolls > 0 && player->fair_die_chance < 0.05;
}

static inline const Choice *mistake_choice(const Match *match, const Mistake *mistake, int action) {
    return step_choice(match_game(match), book_next_step(&match->book, &mistake->state), action);
}

static inline double mistake_cost(const Mistake *mistake) {
    return mistake->judgement.value[mistake->judgement.best] - mistake->judgement.value[mistake->played];
}
