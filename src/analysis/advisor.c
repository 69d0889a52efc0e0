#include "analysis/advisor.h"

#include <math.h>

/* Work is bounded in moves as well as in games, since some rules make games very long. */
enum { JUDGING_GAMES = 400, ODDS_GAMES = 20000, MOVE_BUDGET = 1500000 };

void advisor_forget(Advisor *advisor) {
    free(advisor->study);
    advisor->study = NULL;
}

static int winner_of_playout(const Rulebook *book, State state, Playout *playout) {
    book->mechanics->playout(book->rules, &state, playout);
    return book_winner(book, &state);
}

/* Every choice meets the same dice, so that little of their difference is noise. */
static Judgement judge_by_playouts(const Rulebook *book, const State *state, uint64_t luck) {
    Step step = book_next_step(book, state);
    Playout playout = {.seats = {SEAT_CPU, SEAT_CPU, SEAT_CPU, SEAT_CPU}};
    Judgement judgement = {0};
    double squared_gaps = 0;
    int games = 0;
    for (; games < JUDGING_GAMES && playout.moves < MOVE_BUDGET; games++) {
        double low = 1, high = 0;
        for (int action = 0; action < step.outcomes; action++) {
            State next = *state;
            book_apply(book, &next, action, NULL);
            playout.chance = chance_start(luck, (uint64_t)games);
            int winner = winner_of_playout(book, next, &playout);
            double score = winner == step.player ? 1 : winner == NOBODY ? 0.5 : 0;
            judgement.value[action] += score;
            low = fmin(low, score);
            high = fmax(high, score);
        }
        squared_gaps += (high - low) * (high - low);
    }
    judgement.noise = sqrt(squared_gaps) / games;
    for (int action = 0; action < step.outcomes; action++) {
        judgement.value[action] /= games;
        if (judgement.value[action] > judgement.value[judgement.best]) judgement.best = action;
    }
    return judgement;
}

Judgement advisor_judge(Advisor *advisor, const State *state, uint64_t luck) {
    const Rulebook *book = advisor->book;
    const Solver *solver = book->options.game->solver;
    if (!advisor->study && solver && solver->study) advisor->study = solver->study(book->rules, state);
    if (!advisor->study) return judge_by_playouts(book, state, luck);
    Judgement judgement = {.exact = true};
    solver->judge(advisor->study, book->rules, state, &judgement);
    return judgement;
}

int advisor_choose(Advisor *advisor, const State *state, Seat seat, uint64_t luck) {
    const Rulebook *book = advisor->book;
    if (seat == SEAT_BEST) return advisor_judge(advisor, state, luck).best;
    return playout_choice(book->rules, state, book_next_step(book, state), seat, luck, book->mechanics->cpu);
}

Odds odds_certain(int winner) {
    Odds odds = {.exact = true};
    *(winner == NOBODY ? &odds.draw : &odds.win[winner]) = 1;
    return odds;
}

Odds advisor_odds(Advisor *advisor, const State *state, const Seat seats[], uint64_t luck) {
    const Rulebook *book = advisor->book;
    const Solver *solver = book->options.game->solver;
    Odds odds = {.exact = true};
    if (book_next_step(book, state).kind == STEP_OVER) return odds_certain(book_winner(book, state));
    if (solver && solver->odds && solver->odds(book->rules, state, &odds)) return odds;

    Playout playout = {0};
    for (int player = 0; player < book->options.players; player++)
        playout.seats[player] = seats[player] == SEAT_RANDOM ? SEAT_RANDOM : SEAT_CPU;
    odds = (Odds){0};
    int games = 0;
    for (; games < ODDS_GAMES && playout.moves < MOVE_BUDGET; games++) {
        playout.chance = chance_start(luck, (uint64_t)games);
        int winner = winner_of_playout(book, *state, &playout);
        *(winner == NOBODY ? &odds.draw : &odds.win[winner]) += 1;
    }
    odds.draw /= games;
    for (int player = 0; player < MAX_PLAYERS; player++) odds.win[player] /= games;
    return odds;
}
