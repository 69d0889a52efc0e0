#include "analysis/review.h"

#include "analysis/statistics.h"

#include <math.h>

enum { MOST_GAMES_A_POSITION = 100000 };

/* A choice is only called a mistake if it falls this many standard errors short of the best. */
static const double BEYOND_NOISE = 3;

/* Where the match stood before one of its steps, or at its end. */
typedef struct {
    State state;
    HistoryEntry step; /* of kind STEP_OVER at the end, and where time ran out */
    Odds odds;
    ChoiceValues judgement;
} Position;

struct Reviewer {
    const Match *match;
    Position *positions;
    int first;          /* the first position after the layout */
    int count, weighed; /* the positions from there on, and those of them that are done */
    Advisor advisors[MAX_WORKERS];
};

static Position *list_positions(Match *match) {
    int length = match->length;
    Position *positions = allocate((size_t)length + 1, sizeof *positions);
    for (int i = 0; i <= length; i++) {
        match_seek(match, i);
        bool taken = i < length && !action_interrupts(match->history[i].action);
        positions[i].state = match->state;
        positions[i].step = taken ? match->history[i] : (HistoryEntry){.kind = STEP_OVER};
    }
    return positions;
}

static void weigh_position(void *context, int job, int worker) {
    Reviewer *reviewer = context;
    int index = reviewer->weighed + job;
    const Setup *setup = &reviewer->match->setup;
    Position *position = &reviewer->positions[reviewer->first + index];
    Advisor *advisor = &reviewer->advisors[worker];
    Chance chance = chance_start(setup->seed, (uint64_t)index + 1);
    position->odds = advisor_odds(advisor, &position->state, setup->seats, chance_next(&chance, STEP_DIE));
    if (position->step.kind == STEP_CHOICE)
        position->judgement = advisor_judge(advisor, &position->state, chance_next(&chance, STEP_CHOICE));
}

Reviewer *reviewer_start(Match *match, int playout_moves) {
    Reviewer *reviewer = allocate(1, sizeof *reviewer);
    reviewer->match = match;
    reviewer->positions = list_positions(match);
    reviewer->first = min_int(match_length_after(match, 0), match->length);
    reviewer->count = match->length - reviewer->first + 1;
    Effort effort = {MOST_GAMES_A_POSITION, 1 + playout_moves / reviewer->count};
    for (int worker = 0; worker < MAX_WORKERS; worker++)
        reviewer->advisors[worker] = (Advisor){&match->book, effort};
    return reviewer;
}

int reviewer_advance(Reviewer *reviewer, int positions, Workers workers) {
    positions = min_int(positions, reviewer->count - reviewer->weighed);
    workers_do(workers, positions, weigh_position, reviewer);
    reviewer->weighed += positions;
    return 100 * reviewer->weighed / reviewer->count;
}

void reviewer_free(Reviewer *reviewer) {
    if (!reviewer) return;
    for (int worker = 0; worker < MAX_WORKERS; worker++) advisor_free_tables(&reviewer->advisors[worker]);
    free(reviewer->positions);
    free(reviewer);
}

static bool is_chance_step_of(HistoryEntry step, int player) {
    return (step.kind == STEP_DIE || step.kind == STEP_SPIN) && step.player == player;
}

/* Luck is the sum, over the player's own rolls and spins, of their chance after each less their chance
 * before. So a position counts +1 if such a step led to it, and -1 if one follows. If both are true it drops
 * out, and so does its error. */
static PlayerReview review_player(const Position positions[], int length, int player) {
    PlayerReview review = {0};
    double variance = 0;
    for (int i = 0; i <= length; i++) {
        const Odds *odds = &positions[i].odds;
        HistoryEntry step = positions[i].step;
        bool follows_own = i > 0 && is_chance_step_of(positions[i - 1].step, player);
        int weight = follows_own - is_chance_step_of(step, player);
        review.luck += weight * odds->win[player];
        if (weight && !odds->exact) variance += odds->win[player] * (1 - odds->win[player]) / odds->games;
        if (step.kind != STEP_DIE || step.player != player) continue;
        review.rolls++;
        review.dice[step.action]++;
    }
    review.luck_error = sqrt(variance);
    review.fair_die_chance = chi_squared_test(review.dice, DIE_FACES);
    return review;
}

static void note_step(Review *review, const Position *position, int length) {
    HistoryEntry step = position->step;
    if (step.opens_move) review->chances[review->moves++] = position->odds;
    review->chance_steps += is_chance_step_of(step, step.player);
    if (step.kind != STEP_CHOICE || step.too_slow) return;
    review->choices++;
    Mistake mistake = {review->moves, step.player, step.action, position->judgement, length, position->state};
    if (mistake_cost(&mistake) > BEYOND_NOISE * mistake.judgement.noise)
        review->mistakes[review->mistake_count++] = mistake;
}

Review reviewer_conclude(Reviewer *reviewer) {
    const Match *match = reviewer->match;
    Position *positions = reviewer->positions;
    assert(reviewer->weighed == reviewer->count);
    if (match_is_over(match)) positions[match->length].odds = odds_certain(match_winner(match));
    Review review = {.chances = allocate((size_t)match->moves + 1, sizeof(Odds)),
                     .mistakes = allocate((size_t)match->length, sizeof(Mistake)),
                     .exact = true};
    for (int i = 0; i < match->length; i++) note_step(&review, &positions[i], i);
    review.chances[review.moves] = positions[match->length].odds;
    for (int move = 0; move <= review.moves; move++) review.exact &= review.chances[move].exact;
    for (int player = 0; player < match->setup.variant.players; player++)
        review.players[player] = review_player(positions, match->length, player);
    return review;
}

Review review_match(Match *match, int playout_moves, Workers workers) {
    Reviewer *reviewer = reviewer_start(match, playout_moves);
    reviewer_advance(reviewer, reviewer->count, workers);
    Review review = reviewer_conclude(reviewer);
    reviewer_free(reviewer);
    return review;
}

void review_free(Review *review) {
    free(review->chances);
    free(review->mistakes);
}
