#include "play/deal/dealer.h"

void dealer_begin(Dealer *dealer, Match *match) {
    *dealer = (Dealer){match, {.book = &match->book}, setup_people(&match->setup), match->recorded};
}

void dealer_end(Dealer *dealer) {
    advisor_free_tables(&dealer->advisor);
}

bool next_step_is_for(const Match *match, unsigned seats) {
    Step step = match_next_step(match);
    return (step.kind == STEP_CHOICE || (step.kind == STEP_DIE && step.opens_move)) &&
           (seats & ~match->resigned & BIT(step.player));
}

bool dealer_awaits_best(const Dealer *dealer) {
    Step step = match_next_step(dealer->match);
    return dealer->defers_best && step.kind == STEP_CHOICE &&
           dealer->match->setup.seats[step.player] == SEAT_BEST;
}

static int computer_action(Dealer *dealer) {
    const Match *match = dealer->match;
    Step step = match_next_step(match);
    if (step.kind != STEP_CHOICE) return match_seeded_action(match);
    Seat seat = match->setup.seats[step.player];
    return advisor_choose(&dealer->advisor, &match->state, seat == SEAT_HUMAN ? SEAT_CPU : seat,
                          match_random_bits(match));
}

static void finish_move(Dealer *dealer) {
    Match *match = dealer->match;
    for (;;) {
        Step step = match_next_step(match);
        if (step.kind == STEP_OVER || step.opens_move) break;
        if (next_step_is_for(match, dealer->people) || dealer_awaits_best(dealer)) break;
        match_apply(match, computer_action(dealer));
    }
    /* A turn that was undone and played again keeps the time that it has used. */
    if (match->length > dealer->furthest) match->clock.turn = 0;
    dealer->furthest = max_int(dealer->furthest, match->length);
}

bool dealer_answer(Dealer *dealer, int action) {
    Match *match = dealer->match;
    Step step = match_next_step(match);
    if (!next_step_is_for(match, dealer->people) || !step_takes_answer(step, action)) return false;
    /* A person only says when to roll. The seed says what comes. */
    if (!match_try(match, step.kind == STEP_CHOICE ? action : match_seeded_action(match))) return false;
    finish_move(dealer);
    return true;
}

void dealer_move_as(Dealer *dealer, int action) {
    match_apply(dealer->match, action);
    finish_move(dealer);
}

void dealer_move(Dealer *dealer) {
    dealer_move_as(dealer, computer_action(dealer));
}

Timing dealer_spend(Dealer *dealer, Millis elapsed) {
    Match *match = dealer->match;
    match->clock = clock_after(match, elapsed);
    if (clock_left(match) != 0) return IN_TIME;
    if (clock_game_left(match) == 0) {
        match_apply(match, ACTION_TIME_UP);
        return OUT_OF_GAME_TIME;
    }
    match_apply_too_slow(match);
    finish_move(dealer);
    return OUT_OF_TURN_TIME;
}
