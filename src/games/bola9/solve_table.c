/* Backward induction, a layer of values for each number of shots left. A ball is only ever where it started
 * or on a cushion. A spot is such a cell, together with the misses at the ball if they boost it. A spot's
 * shots are the same whatever the score, so a layer has a short row for each spot, with an entry for each
 * score. */
#include "games/bola9/solve.h"

#include <string.h>

enum { MISS_COUNTS = BOLA_SLOWEST_BOOST * BOLA_MOST_BOUNCES, CUSHION_CELLS = BOLA_CELLS - BOLA_INNER_CELLS };

/* All the balls' starts share a spot, since the score tells which ball is in play. A pocket leads there too.
 */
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

struct BolaStudy {
    Spot starts[BOLA_BALLS], spots[MOST_SPOTS];
    uint16_t spot_at[MISS_COUNTS][BOLA_CELLS];
    int spot_count;
    int depth; /* the last layer; any beyond it repeat the last two */
    ValueRow rows[];
};

static size_t row_index(const BolaStudy *study, int shots_left, int spot) {
    return (size_t)shots_left * (size_t)study->spot_count + (size_t)spot;
}

/* Of `gone` balls pocketed, player 1 has `first`. */
static int score_index(int gone, int first) {
    return gone * (gone + 1) / 2 + first;
}

static int8_t final_value(const BolaRules *rules, int gone, int first, int turn) {
    int value = first - (gone - first);
    if (rules->ninth_wins) {
        int winner = bola_winner(rules, value, gone == BOLA_BALLS ? 1 - turn : NOBODY);
        value = winner == NOBODY ? 0 : 1 - 2 * winner;
    }
    return (int8_t)(turn == 0 ? value : -value);
}

static void fill_last_layer(BolaStudy *study, const BolaRules *rules) {
    ValueRow row = {{0}};
    for (int gone = 0; gone < BOLA_BALLS; gone++)
        for (int first = 0; first <= gone; first++)
            row.value[score_index(gone, first)] =
                final_value(rules, gone, first, rules->max_moves % BOLA_PLAYERS);
    for (int spot = 0; spot < study->spot_count; spot++) study->rows[spot] = row;
}

/* The rival's value, by the score before the shot, once `mover` has pocketed. */
static void fill_pocketed(const BolaRules *rules, const ValueRow *next, int mover, ValueRow *row) {
    for (int gone = 0; gone < BOLA_BALLS; gone++)
        for (int first = 0; first <= gone; first++) {
            int after = first + (mover == 0);
            row->value[score_index(gone, first)] =
                (int8_t)(gone + 1 == BOLA_BALLS ? final_value(rules, BOLA_BALLS, after, 1 - mover)
                                                : next[START].value[score_index(gone + 1, after)]);
        }
}

/* Gives `count` scores from `from` on the value of the spot's shot that leaves the rival least. */
static ALWAYS_INLINE void choose(const Spot *spot, const ValueRow *next, const ValueRow *pocketed,
                                 int8_t *restrict row, int from, int count) {
    const int8_t *left[BOLA_DIRECTIONS];
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++)
        left[direction] = (spot->next[direction] == START ? pocketed : &next[spot->next[direction]])->value;
    for (int i = from; i < from + count; i++)
        row[i] = (int8_t)-min_int(min_int(left[BOLA_UP][i], left[BOLA_RIGHT][i]),
                                  min_int(left[BOLA_DOWN][i], left[BOLA_LEFT][i]));
}

static void fill_layer(BolaStudy *study, const BolaRules *rules, int shots_left) {
    ValueRow *layer = &study->rows[row_index(study, shots_left, START)], pocketed = {{0}};
    const ValueRow *next = layer - study->spot_count;
    fill_pocketed(rules, next, (rules->max_moves - shots_left) % BOLA_PLAYERS, &pocketed);
    layer[START] = (ValueRow){{0}};
    for (int ball = 0; ball < BOLA_BALLS; ball++)
        choose(&study->starts[ball], next, &pocketed, layer[START].value, score_index(ball, 0), ball + 1);
    for (int spot = START + 1; spot < study->spot_count; spot++)
        choose(&study->spots[spot], next, &pocketed, layer[spot].value, 0, SCORES);
}

/* Tries the spot's shots on the rules themselves, and numbers each spot that they are the first to reach. */
static void link_spot(BolaStudy *study, const BolaRules *rules, Spot *spot) {
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        BolaState state = {.placed = BOLA_BALLS, .at = spot->cell, .misses_at_ball = spot->misses};
        bola_mechanics.apply(rules, &state, direction, NULL);
        uint16_t *reached = &study->spot_at[state.misses_at_ball][state.at];
        if (state.ball == 0 && *reached == START) {
            *reached = (uint16_t)study->spot_count++;
            study->spots[*reached] = (Spot){(uint16_t)state.at, (uint16_t)state.misses_at_ball};
        }
        spot->next[direction] = state.ball == 0 ? *reached : START;
    }
}

static void find_spots(BolaStudy *study, const BolaRules *rules, const BolaState *state) {
    memset(study->spot_at, 0, rules->boost ? sizeof study->spot_at : sizeof *study->spot_at);
    study->spot_count = START + 1;
    for (int ball = 0; ball < BOLA_BALLS; ball++) {
        study->starts[ball] = (Spot){state->rack[ball]};
        link_spot(study, rules, &study->starts[ball]);
    }
    for (int spot = START + 1; spot < study->spot_count; spot++) link_spot(study, rules, &study->spots[spot]);
}

static bool repeats(const BolaStudy *study) {
    return study->depth >= BOLA_PLAYERS &&
           memcmp(&study->rows[row_index(study, study->depth, START)],
                  &study->rows[row_index(study, study->depth - BOLA_PLAYERS, START)],
                  (size_t)study->spot_count * sizeof(ValueRow)) == 0;
}

static BolaStudy *make_room(BolaStudy *study, int layers) {
    return reallocate(study, 1, sizeof *study + row_index(study, layers, START) * sizeof(ValueRow));
}

BolaStudy *bola_study(const BolaRules *rules, const BolaState *state) {
    enum { LAYERS_AT_A_TIME = 64 };
    /* Not zeroed, since most of it is never used. */
    BolaStudy *study = reallocate(NULL, 1, sizeof *study);
    find_spots(study, rules, state);
    study = make_room(study, LAYERS_AT_A_TIME);
    fill_last_layer(study, rules);
    for (study->depth = 0; study->depth < rules->max_moves && !repeats(study);) {
        if (++study->depth % LAYERS_AT_A_TIME == 0) study = make_room(study, study->depth + LAYERS_AT_A_TIME);
        fill_layer(study, rules, study->depth);
    }
    return study;
}

int bola_value(const BolaStudy *study, const BolaRules *rules, const BolaState *state) {
    if (state->ball == BOLA_BALLS) return final_value(rules, BOLA_BALLS, state->pocketed[0], state->turn);
    int layer = rules->max_moves - state->moves, spot = study->spot_at[state->misses_at_ball][state->at];
    if (layer > study->depth) layer = study->depth - (layer - study->depth) % BOLA_PLAYERS;
    return study->rows[row_index(study, layer, spot)].value[score_index(state->ball, state->pocketed[0])];
}
