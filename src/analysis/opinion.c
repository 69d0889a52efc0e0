#include "analysis/opinion.h"

#include <math.h>

/* The effort is halved every so many actions, so that a very long game can still be reviewed. */
enum { ACTIONS_A_HALVING = 150, MOST_HALVINGS = 4 };

/* An estimated gap counts only beyond this many standard errors. */
static const double BEYOND_NOISE = 3;

/* A gap must also be large enough to show in the figures that are printed. */
static const double LEAST_EXACT_GAP = 0.001, LEAST_ESTIMATED_GAP = 0.01;

static Seat supposed_seat(const Rulebook *book, const Seat seats[], int player) {
    if (seats[player] != SEAT_HUMAN) return seats[player];
    for (int rival = 0; rival < book->variant.players; rival++)
        if (seats[rival] == SEAT_BEST && book_has_solved_choices(book)) return SEAT_BEST;
    return SEAT_CPU;
}

bool opinion_is_of_best_play(const Rulebook *book, const Seat seats[]) {
    for (int player = 0; player < book->variant.players; player++)
        if (supposed_seat(book, seats, player) != SEAT_BEST) return false;
    return book_has_solved_choices(book);
}

/* The advisor knows nothing of resignations. Those players' chances are shared out in proportion. */
static void leave_out_resigned(Odds *odds, unsigned resigned) {
    double rest = 1;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (!(resigned & BIT(player))) continue;
        rest -= odds->win[player];
        odds->win[player] = 0;
        odds->exact = false;
    }
    for (int player = 0; player < MAX_PLAYERS && rest > 0; player++) odds->win[player] /= rest;
}

/* `shares` is the number of such answers that divide the effort between them. */
static Odds odds_of(Advisor *advisor, Moment moment, int shares) {
    Seat seats[MAX_PLAYERS] = {0};
    for (int player = 0; player < advisor->book->variant.players; player++)
        seats[player] = supposed_seat(advisor->book, moment.seats, player);
    int halvings = min_int(moment.length / ACTIONS_A_HALVING, MOST_HALVINGS);
    Odds odds = advisor_odds(advisor, moment.state, seats, (uint64_t)moment.length, shares << halvings);
    leave_out_resigned(&odds, moment.resigned);
    return odds;
}

bool choice_is_as_good(const ChoiceValues *values, int action) {
    double least = values->exact ? LEAST_EXACT_GAP : fmax(LEAST_ESTIMATED_GAP, BEYOND_NOISE * values->noise);
    return values->value[values->best] - values->value[action] <= least;
}

/* A choice's value is its player's chance of winning, with half that of a tie. */
static ChoiceValues values_from_odds(const Odds after[], Step step) {
    ChoiceValues values = {0};
    for (int action = 0; action < step.outcomes; action++) {
        const Odds *odds = &after[action];
        double value = odds->win[step.player] + odds->tie / 2;
        double variance = fmax(0, value * (1 - value) - odds->tie / 4);
        values.value[action] = value;
        if (value > values.value[values.best]) values.best = action;
        if (odds->games > 0) values.noise = fmax(values.noise, sqrt(2 * variance / odds->games));
    }
    return values;
}

Advice opinion_advice(Advisor *advisor, Moment moment) {
    const Rulebook *book = advisor->book;
    Step step = book_next_step(book, moment.state);
    assert(step.kind == STEP_CHOICE);
    Advice advice = {0};
    for (int action = 0; action < step.outcomes; action++) {
        State next = *moment.state;
        book_apply(book, &next, action, NULL);
        /* Every choice meets the same dice. */
        advice.after[action] =
            odds_of(advisor, (Moment){&next, moment.seats, moment.length, moment.resigned}, step.outcomes);
    }
    advice.values = values_from_odds(advice.after, step);
    if (!book_has_solved_choices(book)) return advice;

    /* Among equals, the choice that would also hold against a perfect rival is advised. */
    ChoiceValues perfect = advisor_judge(advisor, moment.state, 0);
    advice.values.exact = book->variant.game->solver->odds_between != NULL;
    if (opinion_is_of_best_play(book, moment.seats))
        advice.values = perfect;
    else if (choice_is_as_good(&advice.values, perfect.best))
        advice.values.best = perfect.best;
    return advice;
}

Odds opinion_unadvised_odds(Advisor *advisor, Moment moment) {
    return odds_of(advisor, moment, 1);
}

Odds opinion_odds(Advisor *advisor, Moment moment) {
    Step step = book_next_step(advisor->book, moment.state);
    if (step.kind != STEP_CHOICE || moment.seats[step.player] != SEAT_HUMAN)
        return opinion_unadvised_odds(advisor, moment);
    Advice advice = opinion_advice(advisor, moment);
    return advice.after[advice.values.best];
}
