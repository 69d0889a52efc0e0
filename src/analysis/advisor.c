#include "analysis/advisor.h"

#include <math.h>

enum { JUDGING_GAMES = 400, ODDS_GAMES = 20000, JUDGING_MOVES = 1500000, ODDS_MOVES = 1000000 };

/* A move that consults a solver's tables takes as long as this many plain ones. */
enum { SOLVED_MOVE_COST = 32 };

/* Standard errors by which one choice must lead for `best` to stop trying the others. */
static const double CLEAR_LEAD = 3;

void advisor_free_tables(Advisor *advisor) {
    free(advisor->solver_tables);
    advisor->solver_tables = NULL;
}

static const Solver *solver_of(const Advisor *advisor) {
    return book_solver(advisor->book, TEXT(LANG_EN, TEXT_WORD));
}

static void *tables_of(Advisor *advisor, const State *state) {
    if (!advisor->solver_tables)
        advisor->solver_tables = solver_of(advisor)->build_tables(advisor->book->rules, state);
    return advisor->solver_tables;
}

static Effort effort_for(const Advisor *advisor, Effort usual) {
    return advisor->effort.games > 0 ? advisor->effort : usual;
}

int advisor_play_out(Advisor *advisor, State *state, Playout *playout) {
    const Rulebook *book = advisor->book;
    for (;;) {
        Step step = book->mechanics->playout(book->rules, state, playout);
        if (step.kind == STEP_OVER) return book_winner(book, state);
        uint64_t random_bits = chance_next(&playout->chance, STEP_CHOICE);
        book_apply(book, state, advisor_choose(advisor, state, SEAT_BEST, random_bits), NULL);
        playout->moves += step.opens_move;
    }
}

bool advisor_play_many(const Advisor *advisor, const State *state, Batch *batch) {
    const Rulebook *book = advisor->book;
    return book->mechanics->play_many && book->mechanics->play_many(book->rules, state, batch);
}

/* Plays one game out after each choice, and adds its score to that choice's: 1 for a win, and a half for a
 * tie. Returns the highest score less the lowest. Every choice meets the same dice, so that little of their
 * difference is noise. */
static double try_each_choice(Advisor *advisor, const State *state, Chance chance, Playout *playout,
                              ChoiceValues *sums) {
    Step step = book_next_step(advisor->book, state);
    double low = 1, high = 0;
    for (int action = 0; action < step.outcomes; action++) {
        State next = *state;
        book_apply(advisor->book, &next, action, NULL);
        playout->chance = chance;
        int winner = advisor_play_out(advisor, &next, playout);
        double score = (winner == step.player) + 0.5 * (winner == NOBODY);
        sums->value[action] += score;
        low = fmin(low, score);
        high = fmax(high, score);
    }
    return high - low;
}

/* Finds the best choice, and returns its lead over the next. */
static double rank(ChoiceValues *judgement, int choices) {
    const double *value = judgement->value;
    double lead = INFINITY;
    judgement->best = 0;
    for (int action = 1; action < choices; action++) {
        double gap = value[judgement->best] - value[action];
        if (gap < 0) judgement->best = action;
        if (gap < lead) lead = fabs(gap);
    }
    return lead;
}

/* It stops once the best choice is plain, so the values are rough. The root of
 * `squared_gaps` is at least the standard error of the difference between any two choices' sums. */
static ChoiceValues judge_by_playouts(Advisor *advisor, const State *state, uint64_t random_bits) {
    int choices = book_next_step(advisor->book, state).outcomes;
    Effort effort = effort_for(advisor, (Effort){JUDGING_GAMES, JUDGING_MOVES});
    Playout playout = {.seats = {SEAT_CPU, SEAT_CPU, SEAT_CPU, SEAT_CPU}};
    ChoiceValues judgement = {0};
    double squared_gaps = 0;
    int games = 0;
    while (games < effort.games && playout.moves < effort.moves) {
        Chance chance = chance_start(random_bits, (uint64_t)games);
        games++;
        double gap = try_each_choice(advisor, state, chance, &playout, &judgement);
        double lead = rank(&judgement, choices);
        squared_gaps += gap * gap;
        if (lead * lead > CLEAR_LEAD * CLEAR_LEAD * squared_gaps) break;
    }
    judgement.noise = sqrt(squared_gaps) / games;
    for (int action = 0; action < choices; action++) judgement.value[action] /= games;
    return judgement;
}

ChoiceValues advisor_judge(Advisor *advisor, const State *state, uint64_t random_bits) {
    assert(book_next_step(advisor->book, state).kind == STEP_CHOICE);
    if (!book_has_solved_choices(advisor->book)) return judge_by_playouts(advisor, state, random_bits);
    ChoiceValues judgement = {.exact = true};
    solver_of(advisor)->judge(tables_of(advisor, state), advisor->book->rules, state, &judgement);
    return judgement;
}

int advisor_choose(Advisor *advisor, const State *state, Seat seat, uint64_t random_bits) {
    const Rulebook *book = advisor->book;
    if (seat == SEAT_BEST) return advisor_judge(advisor, state, random_bits).best;
    return playout_choice(book->rules, state, book_next_step(book, state), seat, random_bits,
                          book->mechanics->cpu);
}

static void count_result(Odds *odds, int winner) {
    if (winner == NOBODY)
        odds->tie++;
    else
        odds->win[winner]++;
}

Odds odds_certain(int winner) {
    Odds odds = {.exact = true};
    count_result(&odds, winner);
    return odds;
}

/* Counts the winners of play-outs until the effort is spent. Where the game can play a batch at once, its
 * results are taken one at a time, so that both ways stop at the same game and give the same odds. */
static Odds estimate(Advisor *advisor, const State *state, Playout playout, Effort effort,
                     uint64_t random_bits) {
    Odds odds = {0};
    Batch batch = {random_bits};
    bool has_batch = false;
    for (; odds.games < effort.games && playout.moves < effort.moves; odds.games++) {
        int place = odds.games % MAX_BATCH;
        if (place == 0) {
            batch.first = (uint64_t)odds.games;
            batch.count = min_int(MAX_BATCH, effort.games - odds.games);
            has_batch = advisor_play_many(advisor, state, &batch);
        }
        if (has_batch) {
            count_result(&odds, batch.finishes[place].winner);
            playout.moves += batch.finishes[place].moves;
            continue;
        }
        State copy = *state;
        playout.chance = chance_start(random_bits, (uint64_t)odds.games);
        count_result(&odds, advisor_play_out(advisor, &copy, &playout));
    }
    odds.tie /= odds.games;
    for (int player = 0; player < MAX_PLAYERS; player++) odds.win[player] /= odds.games;
    return odds;
}

Odds advisor_odds(Advisor *advisor, const State *state, const Seat seats[], uint64_t random_bits,
                  int shares) {
    const Rulebook *book = advisor->book;
    const Solver *solver = solver_of(advisor);
    Odds odds = {.exact = true};
    if (book_next_step(book, state).kind == STEP_OVER) return odds_certain(book_winner(book, state));
    if (solver && solver->odds && solver->odds(book->rules, state, &odds)) return odds;

    Playout playout = {0};
    int perfect = 0;
    for (int player = 0; player < book->variant.players; player++) {
        bool is_perfect = seats[player] == SEAT_BEST && book_has_solved_choices(advisor->book);
        playout.seats[player] = (is_perfect || seats[player] == SEAT_RANDOM) ? seats[player] : SEAT_CPU;
        perfect += is_perfect;
    }
    if (solver && solver->odds_between && book_has_solved_choices(advisor->book)) {
        solver->odds_between(tables_of(advisor, state), book->rules, state, playout.seats, &odds);
        return odds;
    }
    if (perfect == book->variant.players) {
        /* A game of pure skill between perfect players goes only one way. */
        State copy = *state;
        odds = odds_certain(advisor_play_out(advisor, &copy, &playout));
        odds.moves = playout.moves;
        return odds;
    }
    Effort effort = effort_for(advisor, (Effort){ODDS_GAMES, ODDS_MOVES});
    effort.moves = max_int(1, effort.moves / shares / (perfect > 0 ? SOLVED_MOVE_COST : 1));
    return estimate(advisor, state, playout, effort, random_bits);
}
