#include "games/bola9/solve_values.h"

enum { MISS_COUNTS = BOLA_SLOWEST_BOOST * BOLA_MOST_BOUNCES, CUSHION_CELLS = BOLA_CELLS - BOLA_INNER_CELLS };

/* All the balls' starts are one spot, since the score tells which ball is in play. A pocketing shot leads
 * there too. */
enum { START = 0, MOST_SPOTS = 1 + MISS_COUNTS * CUSHION_CELLS };

/* There are 45 scores with a ball left to play; a row is padded to whole vectors. */
enum { SCORES = 48 };

typedef struct {
    int8_t value[SCORES];
} ValueRow;

typedef struct {
    uint16_t cell, misses;
    uint16_t next[BOLA_DIRECTIONS]; /* the spot that each shot leads to */
} Spot;

struct BolaValues {
    Spot starts[BOLA_BALLS], spots[MOST_SPOTS];
    uint16_t spot_at[MISS_COUNTS][BOLA_CELLS]; /* START for a cell that no miss leads to */
    int spot_count;
    int depth; /* the last layer; any beyond it repeat the last two */
    ValueRow rows[];
};

static size_t row_index(const BolaValues *values, int shots_left, int spot) {
    return (size_t)shots_left * (size_t)values->spot_count + (size_t)spot;
}

/* A score's place in a row. `gone` balls have been pocketed, and player 1 has `first` of them. */
static int score_index(int gone, int first) {
    return gone * (gone + 1) / 2 + first;
}

/* The value, to the player whose turn it would be, of a game that stops at this score. */
static int8_t final_value(const BolaRules *rules, int gone, int first, int turn) {
    int value = first - (gone - first);
    if (rules->ninth_wins) {
        int winner = bola_winner(rules, value, gone == BOLA_BALLS ? 1 - turn : NOBODY);
        value = winner == NOBODY ? 0 : 1 - 2 * winner;
    }
    return (int8_t)(turn == 0 ? value : -value);
}

static void fill_last_layer(BolaValues *values, const BolaRules *rules) {
    ValueRow row = {{0}};
    for (int gone = 0; gone < BOLA_BALLS; gone++)
        for (int first = 0; first <= gone; first++)
            row.value[score_index(gone, first)] =
                final_value(rules, gone, first, rules->max_moves % BOLA_PLAYERS);
    for (int spot = 0; spot < values->spot_count; spot++) values->rows[spot] = row;
}

/* The rival's value, by the score before the shot, once `mover` has pocketed. */
static void fill_pocketed(const BolaRules *rules, const ValueRow *next, int mover, ValueRow *row) {
    for (int gone = 0; gone < BOLA_BALLS; gone++)
        for (int first = 0; first <= gone; first++) {
            int after = first + (mover == 0);
            if (gone + 1 == BOLA_BALLS)
                row->value[score_index(gone, first)] = final_value(rules, BOLA_BALLS, after, 1 - mover);
            else
                row->value[score_index(gone, first)] = next[START].value[score_index(gone + 1, after)];
        }
}

/* Fills in `count` scores of a spot's row, from `from` on. Each gets the value of the shot that leaves the
 * rival least. */
static ALWAYS_INLINE void choose(const Spot *spot, const ValueRow *next, const ValueRow *pocketed,
                                 int8_t *restrict row, int from, int count) {
    const int8_t *left[BOLA_DIRECTIONS];
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++)
        left[direction] = (spot->next[direction] == START ? pocketed : &next[spot->next[direction]])->value;
    for (int i = from; i < from + count; i++)
        row[i] = (int8_t)-min_int(min_int(left[BOLA_UP][i], left[BOLA_RIGHT][i]),
                                  min_int(left[BOLA_DOWN][i], left[BOLA_LEFT][i]));
}

static void fill_layer(BolaValues *values, const BolaRules *rules, int shots_left) {
    ValueRow *layer = &values->rows[row_index(values, shots_left, START)];
    ValueRow pocketed = {{0}};
    const ValueRow *next = layer - values->spot_count;
    fill_pocketed(rules, next, (rules->max_moves - shots_left) % BOLA_PLAYERS, &pocketed);
    layer[START] = (ValueRow){{0}};
    for (int ball = 0; ball < BOLA_BALLS; ball++)
        choose(&values->starts[ball], next, &pocketed, layer[START].value, score_index(ball, 0), ball + 1);
    for (int spot = START + 1; spot < values->spot_count; spot++)
        choose(&values->spots[spot], next, &pocketed, layer[spot].value, 0, SCORES);
}

/* Tries the spot's shots on the rules themselves, and numbers each spot that they are the first to reach. */
static void link_spot(BolaValues *values, const BolaRules *rules, Spot *spot) {
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        BolaState state = {.placed = BOLA_BALLS, .at = spot->cell, .misses_at_ball = spot->misses};
        bola_mechanics.apply(rules, &state, direction, NULL);
        uint16_t *reached = &values->spot_at[state.misses_at_ball][state.at];
        if (state.ball == 0 && *reached == START) {
            *reached = (uint16_t)values->spot_count++;
            values->spots[*reached] = (Spot){(uint16_t)state.at, (uint16_t)state.misses_at_ball};
        }
        spot->next[direction] = state.ball == 0 ? *reached : START;
    }
}

static void find_spots(BolaValues *values, const BolaRules *rules, const BolaState *state) {
    memset(values->spot_at, 0, rules->boost ? sizeof values->spot_at : sizeof *values->spot_at);
    values->spot_count = START + 1;
    for (int ball = 0; ball < BOLA_BALLS; ball++) {
        values->starts[ball] = (Spot){state->rack[ball]};
        link_spot(values, rules, &values->starts[ball]);
    }
    for (int spot = START + 1; spot < values->spot_count; spot++)
        link_spot(values, rules, &values->spots[spot]);
}

static bool repeats(const BolaValues *values) {
    return values->depth >= BOLA_PLAYERS &&
           memcmp(&values->rows[row_index(values, values->depth, START)],
                  &values->rows[row_index(values, values->depth - BOLA_PLAYERS, START)],
                  (size_t)values->spot_count * sizeof(ValueRow)) == 0;
}

static BolaValues *make_room(BolaValues *values, int layers) {
    return reallocate(values, 1, sizeof *values + row_index(values, layers, START) * sizeof(ValueRow));
}

BolaValues *bola_solve_values(const BolaRules *rules, const BolaState *state) {
    enum { LAYERS_AT_A_TIME = 64 };
    /* Not zeroed, since most of it is never used. */
    BolaValues *values = reallocate(NULL, 1, sizeof *values);
    find_spots(values, rules, state);
    values = make_room(values, LAYERS_AT_A_TIME);
    fill_last_layer(values, rules);
    for (values->depth = 0; values->depth < rules->max_moves && !repeats(values);) {
        values->depth++;
        if (values->depth % LAYERS_AT_A_TIME == 0)
            values = make_room(values, values->depth + LAYERS_AT_A_TIME);
        fill_layer(values, rules, values->depth);
    }
    return values;
}

int bola_value(const BolaValues *values, const BolaRules *rules, const BolaState *state) {
    if (state->ball == BOLA_BALLS) return final_value(rules, BOLA_BALLS, state->pocketed[0], state->turn);
    int layer = rules->max_moves - state->moves;
    int spot = values->spot_at[state->misses_at_ball][state->at];
    if (layer > values->depth) layer = values->depth - (layer - values->depth) % BOLA_PLAYERS;
    return values->rows[row_index(values, layer, spot)].value[score_index(state->ball, state->pocketed[0])];
}
