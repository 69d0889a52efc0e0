#include "analysis/review.h"

#include "analysis/statistics.h"

#include <math.h>

/* Where the match stood before one of its steps, or at its end. */
typedef struct {
    State state;
    unsigned resigned;
    HistoryEntry step;    /* of kind STEP_OVER at the end, and where time ran out */
    Odds odds, unadvised; /* as opinion.h gives them */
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
        positions[i].resigned = match->resigned;
        positions[i].step = taken ? match->history[i] : (HistoryEntry){.kind = STEP_OVER};
    }
    return positions;
}

static void weigh_position(void *context, int job, int worker) {
    Reviewer *reviewer = context;
    int length = reviewer->first + reviewer->weighed + job;
    Position *position = &reviewer->positions[length];
    Advisor *advisor = &reviewer->advisors[worker];
    Moment moment = {&position->state, reviewer->match->setup.seats, length, position->resigned};
    position->odds = position->unadvised = opinion_unadvised_odds(advisor, moment);
    Step step = book_next_step(advisor->book, &position->state);
    if (step.kind != STEP_CHOICE) return;
    Advice advice = opinion_advice(advisor, moment);
    position->judgement = advice.values;
    if (moment.seats[step.player] == SEAT_HUMAN) position->odds = advice.after[advice.values.best];
}

Reviewer *reviewer_start(Match *match, Effort effort) {
    Reviewer *reviewer = allocate(1, sizeof *reviewer);
    reviewer->match = match;
    reviewer->positions = list_positions(match);
    reviewer->first = min_int(match_length_after(match, 0), match->length);
    reviewer->count = match->length - reviewer->first + 1;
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
        const Odds *odds = &positions[i].unadvised;
        HistoryEntry step = positions[i].step;
        bool follows_own = i > 0 && is_chance_step_of(positions[i - 1].step, player);
        int weight = follows_own - is_chance_step_of(step, player);
        review.luck += weight * odds->win[player];
        if (weight && odds->games > 0) variance += odds->win[player] * (1 - odds->win[player]) / odds->games;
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
    if (!choice_is_as_good(&mistake.judgement, step.action))
        review->mistakes[review->mistake_count++] = mistake;
}

Review reviewer_conclude(Reviewer *reviewer) {
    const Match *match = reviewer->match;
    Position *positions = reviewer->positions;
    assert(reviewer->weighed == reviewer->count);
    if (match_is_over(match))
        positions[match->length].odds = positions[match->length].unadvised =
            odds_certain(match_winner(match));
    Review review = {.chances = allocate((size_t)match->moves + 1, sizeof(Odds)),
                     .mistakes = allocate((size_t)match->length, sizeof(Mistake)),
                     .exact = true};
    for (int i = 0; i < match->length; i++) note_step(&review, &positions[i], i);
    review.chances[review.moves] = positions[match->length].odds;
    for (int move = 0; move <= review.moves; move++) review.exact &= review.chances[move].exact;
    for (int player = 0; player < match->setup.variant.players; player++) {
        review.players[player] = review_player(positions, match->length, player);
        review.players[player].number = setup_number(&match->setup, player);
    }
    return review;
}

Review review_match(Match *match, Effort effort, Workers workers) {
    Reviewer *reviewer = reviewer_start(match, effort);
    reviewer_advance(reviewer, reviewer->count, workers);
    Review review = reviewer_conclude(reviewer);
    reviewer_free(reviewer);
    return review;
}

void review_free(Review *review) {
    free(review->chances);
    free(review->mistakes);
}
