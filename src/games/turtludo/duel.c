/* Value iteration. A position is two spots and a turn, and its prospect is the mean of those that its six
 * faces lead to, each weighed by how often its player takes that face. Pieces go forward, so a sweep from the
 * goal backwards settles everything but what lies beyond a capture or a bounce, and sweeps repeat until
 * nothing changes.
 */
#include "games/turtludo/duel.h"

#include "games/turtludo/solve.h"

#include <math.h>

/* After the positions come the two ends, by their winner. */
enum { POSITIONS = LUDO_MAX_SPOTS * LUDO_MAX_SPOTS * DUEL_PLAYERS, THROWS = DIE_FACES * DIE_FACES };

static const double SETTLED = 1e-11;

/* Two chances that differ by less are the same, but for rounding. */
static const double ALIKE = 1e-10;

typedef struct {
    double win; /* player 1's chance */
    double moves;
} Prospect;

typedef struct {
    Seat seats[DUEL_PLAYERS];
    uint8_t throws[POSITIONS][DIE_FACES]; /* of the 36, those in which each face is taken */
    Prospect prospects[POSITIONS + DUEL_PLAYERS];
} Table;

struct Duel {
    uint16_t next[POSITIONS][DIE_FACES];
    Table perfect, seated; /* the second is for the other seats that were last asked about */
};

static int position_of(const LudoRules *rules, const LudoState *state) {
    if (state->won) return POSITIONS + state->turn;
    int spots = ludo_spot(rules, state->step[0]) * LUDO_MAX_SPOTS + ludo_spot(rules, state->step[1]);
    return spots * DUEL_PLAYERS + state->turn;
}

static LudoState state_at(const LudoRules *rules, int position) {
    int spots = position / DUEL_PLAYERS;
    const int steps[DUEL_PLAYERS] = {spots / LUDO_MAX_SPOTS, spots % LUDO_MAX_SPOTS};
    LudoState state;
    ludo_mechanics.start(rules, &state);
    state.turn = position % DUEL_PLAYERS;
    for (int player = 0; player < DUEL_PLAYERS; player++) {
        state.step[player] = (uint8_t)steps[player];
        state.cell[player] = rules->cell[player][steps[player]];
    }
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

static double chance_of(int player, Prospect prospect) {
    return player == 0 ? prospect.win : 1 - prospect.win;
}

/* The mover's chance after each face, with perfect play. */
typedef struct {
    double of[DIE_FACES];
} Worths;

static Worths worths_of(const Duel *duel, int mover, const uint16_t next[DIE_FACES]) {
    Worths worths;
    for (int action = 0; action < DIE_FACES; action++)
        worths.of[action] = chance_of(mover, duel->perfect.prospects[next[action]]);
    return worths;
}

/* Near the goal, which face wins depends on the step and not only on the spot. */
static Worths worths_in(const Duel *duel, const LudoRules *rules, LudoState state) {
    uint16_t next[DIE_FACES];
    list_next(rules, state, next);
    return worths_of(duel, state.turn, next);
}

/* Of the two throws that show the state's dice, those in which the seat takes the low one. */
static ALWAYS_INLINE int throws_taken_low(const LudoRules *rules, const LudoState *state,
                                          const Worths *worths, Seat seat) {
    const uint8_t *face = state->dice.face;
    if (seat == SEAT_RANDOM) return 1;
    if (seat == SEAT_CPU) return ludo_mechanics.cpu(rules, state, 0) == TAKE_LOW ? 2 : 0;
    return worths->of[face[TAKE_LOW] - 1] > worths->of[face[TAKE_HIGH] - 1] + ALIKE ? 2 : 0;
}

static void count_throws(const Duel *duel, const LudoRules *rules, int position, Table *table) {
    LudoState state = state_at(rules, position);
    Worths worths = worths_of(duel, state.turn, duel->next[position]);
    uint8_t throws[DIE_FACES] = {1, 1, 1, 1, 1, 1};
    for (int low = 1; low < DIE_FACES; low++)
        for (int high = low + 1; high <= DIE_FACES; high++) {
            state.dice = (TwoDice){{(uint8_t)low, (uint8_t)high}};
            int taken_low = throws_taken_low(rules, &state, &worths, table->seats[state.turn]);
            throws[low - 1] += (uint8_t)taken_low;
            throws[high - 1] += (uint8_t)(2 - taken_low);
        }
    memcpy(table->throws[position], throws, sizeof throws);
}

/* Returns how much the prospect changed. */
static double update(const Duel *duel, int position, Table *table) {
    Prospect sum = {0}, old = table->prospects[position];
    for (int action = 0; action < DIE_FACES; action++) {
        Prospect next = table->prospects[duel->next[position][action]];
        sum.win += table->throws[position][action] * next.win;
        sum.moves += table->throws[position][action] * next.moves;
    }
    Prospect updated = table->prospects[position] = (Prospect){sum.win / THROWS, 1 + sum.moves / THROWS};
    return fabs(updated.win - old.win) + fabs(updated.moves - old.moves) / updated.moves;
}

/* Perfect players change their minds as their own table improves. All others' choices are known at once. */
static void fill(Duel *duel, const LudoRules *rules, Table *table) {
    table->prospects[POSITIONS] = (Prospect){.win = 1};
    bool choosing = true;
    for (bool settled = false; !settled; choosing = table == &duel->perfect) {
        settled = true;
        for (int position = POSITIONS - 1; position >= 0; position--) {
            if (choosing) count_throws(duel, rules, position, table);
            if (update(duel, position, table) > SETTLED) settled = false;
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

void duel_judge(const Duel *duel, const LudoRules *rules, const LudoState *state, Judgement *judgement) {
    Worths worths = worths_in(duel, rules, *state);
    double low = worths.of[state->dice.face[TAKE_LOW] - 1], high = worths.of[state->dice.face[TAKE_HIGH] - 1];
    judgement->best = throws_taken_low(rules, state, &worths, SEAT_BEST) ? TAKE_LOW : TAKE_HIGH;
    judgement->value[TAKE_LOW] = fabs(low - high) > ALIKE ? low : high;
    judgement->value[TAKE_HIGH] = high;
}

static const Table *table_for(Duel *duel, const LudoRules *rules, const Seat seats[]) {
    Table *table = &duel->seated;
    assert(seats[0] != SEAT_HUMAN && seats[1] != SEAT_HUMAN);
    if (memcmp(seats, duel->perfect.seats, sizeof table->seats) == 0) return &duel->perfect;
    if (memcmp(seats, table->seats, sizeof table->seats) == 0) return table;
    memset(table, 0, sizeof *table);
    memcpy(table->seats, seats, sizeof table->seats);
    fill(duel, rules, table);
    return table;
}

/* In the middle of a move, it is the mean over the ways to finish that. */
static Prospect prospect_of(const Duel *duel, const LudoRules *rules, const Table *table, LudoState state) {
    Step step = ludo_mechanics.next_step(rules, &state);
    if (step.kind == STEP_OVER || step.opens_move) return table->prospects[position_of(rules, &state)];
    Prospect mean = {0};
    for (int action = 0; action < step.outcomes; action++) {
        double share = 1.0 / DIE_FACES;
        if (step.kind == STEP_CHOICE) {
            Worths worths = worths_in(duel, rules, state);
            double low = throws_taken_low(rules, &state, &worths, table->seats[state.turn]) / 2.0;
            share = action == TAKE_LOW ? low : 1 - low;
        }
        Prospect next = prospect_of(duel, rules, table, after(rules, state, action));
        mean.win += share * next.win;
        mean.moves += share * next.moves;
    }
    return mean;
}

Odds duel_odds(Duel *duel, const LudoRules *rules, const LudoState *state, const Seat seats[]) {
    Prospect prospect = prospect_of(duel, rules, table_for(duel, rules, seats), *state);
    double win = fmin(prospect.win, 1);
    return (Odds){.win = {win, 1 - win}, .moves = prospect.moves, .exact = true};
}
