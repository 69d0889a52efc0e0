#include "games/turtludo/solve_duel.h"

#include "games/turtludo/solve_chain.h"

#include <math.h>

/* After the positions come the two ends, by their winner. */
enum { POSITIONS = LUDO_MAX_SPOTS * LUDO_MAX_SPOTS * DUEL_PLAYERS, THROWS = DIE_FACES * DIE_FACES };

static const double SETTLED = 1e-11;

/* Two chances that differ by less are the same, but for rounding. */
static const double ALIKE = 1e-10;

typedef struct {
    double win; /* player 1's chance */
    double moves;
} Expectation;

/* How one pair of seats plays, and what comes of it. */
typedef struct {
    Seat seats[DUEL_PLAYERS];
    uint8_t throws[POSITIONS][DIE_FACES]; /* of the 36, those in which each face is taken */
    Expectation expectations[POSITIONS + DUEL_PLAYERS];
} Matchup;

struct Duel {
    uint16_t next[POSITIONS][DIE_FACES]; /* the position to which each face leads */
    Matchup perfect, seated;             /* the second is for the other seats that were last asked about */
};

static int position_of(const LudoRules *rules, const LudoState *state) {
    if (state->won) return POSITIONS + state->turn;
    int spots = ludo_spot(rules, state->step[0]) * LUDO_MAX_SPOTS + ludo_spot(rules, state->step[1]);
    return spots * DUEL_PLAYERS + state->turn;
}

static LudoState state_at(const LudoRules *rules, int position) {
    int spots = position / DUEL_PLAYERS;
    LudoState state;
    ludo_mechanics.start(rules, &state);
    state.turn = position % DUEL_PLAYERS;
    ludo_put(rules, &state, 0, spots / LUDO_MAX_SPOTS);
    ludo_put(rules, &state, 1, spots % LUDO_MAX_SPOTS);
    return state;
}

static LudoState after(const LudoRules *rules, LudoState state, int action) {
    ludo_mechanics.apply(rules, &state, action, NULL);
    return state;
}

/* Where each face leads, found by rolling it on both dice. */
static void list_next(const LudoRules *rules, LudoState state, uint16_t next[DIE_FACES]) {
    state.dice = (TwoDice){{0}};
    for (int action = 0; action < DIE_FACES; action++) {
        LudoState doubled = after(rules, after(rules, state, action), action);
        next[action] = (uint16_t)position_of(rules, &doubled);
    }
}

/* The mover's chance after each face, with perfect play. */
typedef struct {
    double of[DIE_FACES];
} FaceValues;

static FaceValues values_of(const Duel *duel, int mover, const uint16_t next[DIE_FACES]) {
    FaceValues values;
    for (int action = 0; action < DIE_FACES; action++) {
        double first_wins = duel->perfect.expectations[next[action]].win;
        values.of[action] = mover == 0 ? first_wins : 1 - first_wins;
    }
    return values;
}

/* Near the goal, which face wins depends on the step and not only on the spot. */
static FaceValues values_in(const Duel *duel, const LudoRules *rules, LudoState state) {
    uint16_t next[DIE_FACES];
    list_next(rules, state, next);
    return values_of(duel, state.turn, next);
}

/* Of the two throws that show the state's dice, those in which the seat takes the low one. */
static ALWAYS_INLINE int throws_taken_low(const LudoRules *rules, const LudoState *state,
                                          const FaceValues *values, Seat seat) {
    const uint8_t *face = state->dice.face;
    if (seat == SEAT_RANDOM) return 1;
    if (seat == SEAT_CPU) return ludo_mechanics.cpu(rules, state, 0) == TAKE_LOW ? 2 : 0;
    return values->of[face[TAKE_LOW] - 1] > values->of[face[TAKE_HIGH] - 1] + ALIKE ? 2 : 0;
}

static void count_throws(const Duel *duel, const LudoRules *rules, int position, Matchup *matchup) {
    LudoState state = state_at(rules, position);
    FaceValues values = values_of(duel, state.turn, duel->next[position]);
    uint8_t throws[DIE_FACES] = {1, 1, 1, 1, 1, 1}; /* the doubles */
    for (int low = 1; low < DIE_FACES; low++)
        for (int high = low + 1; high <= DIE_FACES; high++) {
            state.dice = (TwoDice){{(uint8_t)low, (uint8_t)high}};
            int taken_low = throws_taken_low(rules, &state, &values, matchup->seats[state.turn]);
            throws[low - 1] += (uint8_t)taken_low;
            throws[high - 1] += (uint8_t)(2 - taken_low);
        }
    memcpy(matchup->throws[position], throws, sizeof throws);
}

/* Returns how much the expectation changed. */
static double update(const Duel *duel, int position, Matchup *matchup) {
    Expectation sum = {0}, old = matchup->expectations[position];
    for (int action = 0; action < DIE_FACES; action++) {
        Expectation next = matchup->expectations[duel->next[position][action]];
        sum.win += matchup->throws[position][action] * next.win;
        sum.moves += matchup->throws[position][action] * next.moves;
    }
    Expectation updated = {sum.win / THROWS, 1 + sum.moves / THROWS};
    matchup->expectations[position] = updated;
    return fabs(updated.win - old.win) + fabs(updated.moves - old.moves) / updated.moves;
}

/* Perfect players' choices improve with their own expectations, so they are counted again in every sweep. Any
 * other seats' choices are counted only in the first. */
static void fill(Duel *duel, const LudoRules *rules, Matchup *matchup) {
    matchup->expectations[POSITIONS] = (Expectation){.win = 1};
    bool choosing = true;
    for (bool settled = false; !settled; choosing = matchup == &duel->perfect) {
        settled = true;
        for (int position = POSITIONS - 1; position >= 0; position--) {
            if (choosing) count_throws(duel, rules, position, matchup);
            if (update(duel, position, matchup) > SETTLED) settled = false;
        }
    }
}

Duel *duel_solve(const LudoRules *rules) {
    assert(rules->two_dice && rules->players == DUEL_PLAYERS);
    Duel *duel = allocate(1, sizeof *duel);
    for (int position = 0; position < POSITIONS; position++)
        list_next(rules, state_at(rules, position), duel->next[position]);
    duel->perfect.seats[0] = duel->perfect.seats[1] = SEAT_BEST;
    fill(duel, rules, &duel->perfect);
    return duel;
}

void duel_judge(const Duel *duel, const LudoRules *rules, const LudoState *state, ChoiceValues *judgement) {
    FaceValues values = values_in(duel, rules, *state);
    double low = values.of[state->dice.face[TAKE_LOW] - 1];
    double high = values.of[state->dice.face[TAKE_HIGH] - 1];
    judgement->best = throws_taken_low(rules, state, &values, SEAT_BEST) ? TAKE_LOW : TAKE_HIGH;
    judgement->value[TAKE_LOW] = fabs(low - high) > ALIKE ? low : high;
    judgement->value[TAKE_HIGH] = high;
}

static const Matchup *matchup_for(Duel *duel, const LudoRules *rules, const Seat seats[]) {
    Matchup *matchup = &duel->seated;
    assert(seats[0] != SEAT_HUMAN && seats[1] != SEAT_HUMAN);
    if (memcmp(seats, duel->perfect.seats, sizeof matchup->seats) == 0) return &duel->perfect;
    if (memcmp(seats, matchup->seats, sizeof matchup->seats) == 0) return matchup;
    memset(matchup, 0, sizeof *matchup);
    memcpy(matchup->seats, seats, sizeof matchup->seats);
    fill(duel, rules, matchup);
    return matchup;
}

/* In the middle of a move, it is the mean over the ways in which that move can go on. */
static Expectation expectation_of(const Duel *duel, const LudoRules *rules, const Matchup *matchup,
                                  LudoState state) {
    Step step = ludo_mechanics.next_step(rules, &state);
    if (step.kind == STEP_OVER || step.opens_move) return matchup->expectations[position_of(rules, &state)];
    Expectation mean = {0};
    for (int action = 0; action < step.outcomes; action++) {
        double share = 1.0 / DIE_FACES;
        if (step.kind == STEP_CHOICE) {
            FaceValues values = values_in(duel, rules, state);
            double low = throws_taken_low(rules, &state, &values, matchup->seats[state.turn]) / 2.0;
            share = action == TAKE_LOW ? low : 1 - low;
        }
        Expectation next = expectation_of(duel, rules, matchup, after(rules, state, action));
        mean.win += share * next.win;
        mean.moves += share * next.moves;
    }
    return mean;
}

Odds duel_odds(Duel *duel, const LudoRules *rules, const LudoState *state, const Seat seats[]) {
    Expectation expectation = expectation_of(duel, rules, matchup_for(duel, rules, seats), *state);
    double win = fmin(expectation.win, 1);
    return (Odds){.win = {win, 1 - win}, .moves = expectation.moves, .exact = true};
}
