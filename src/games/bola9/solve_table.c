/* Backward induction, a layer of values for each number of shots left. A ball is only ever where it started
 * or on a cushion, and a cushion's shots are the same whatever the score, so a layer has a short row for each
 * such spot, with an entry for each score. */
#include "games/bola9/solve.h"

#include <string.h>

enum { START = 0, SPOTS = 1 + BOLA_CELLS - BOLA_INNER_CELLS };

/* There are 45 scores with a ball left to play; a row is padded to whole vectors. */
enum { SCORES = 48 };

typedef struct {
    int8_t value[SPOTS][SCORES];
} Layer;

struct BolaStudy {
    uint16_t rack[BOLA_BALLS], cell[SPOTS];
    uint8_t spot[BOLA_CELLS];
    int depth; /* the last layer; any beyond it repeat the last two */
    Layer layers[];
};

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

static void fill_last_layer(const BolaRules *rules, Layer *layer) {
    int8_t row[SCORES] = {0};
    for (int gone = 0; gone < BOLA_BALLS; gone++)
        for (int first = 0; first <= gone; first++)
            row[score_index(gone, first)] = final_value(rules, gone, first, rules->max_moves % BOLA_PLAYERS);
    for (int spot = 0; spot < SPOTS; spot++) memcpy(layer->value[spot], row, sizeof row);
}

/* The rival's value, by the score before the shot, once `mover` has pocketed. */
static void fill_pocketed(const BolaRules *rules, const Layer *next, int mover, int8_t row[SCORES]) {
    for (int gone = 0; gone < BOLA_BALLS; gone++)
        for (int first = 0; first <= gone; first++) {
            int after = first + (mover == 0);
            row[score_index(gone, first)] =
                (int8_t)(gone + 1 == BOLA_BALLS ? final_value(rules, BOLA_BALLS, after, 1 - mover)
                                                : next->value[START][score_index(gone + 1, after)]);
        }
}

/* Gives `count` scores from `from` on the value of the shot from `cell` that leaves the rival least. */
static ALWAYS_INLINE void choose(const BolaStudy *study, const BolaRules *rules, const Layer *next,
                                 const int8_t *pocketed, int cell, int8_t *restrict row, int from,
                                 int count) {
    const int8_t *left[BOLA_DIRECTIONS];
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++)
        left[direction] = bola_pockets(rules, cell, direction)
                              ? pocketed
                              : next->value[study->spot[rules->end[cell][direction]]];
    for (int i = from; i < from + count; i++)
        row[i] = (int8_t)-min_int(min_int(left[BOLA_UP][i], left[BOLA_RIGHT][i]),
                                  min_int(left[BOLA_DOWN][i], left[BOLA_LEFT][i]));
}

static void fill_layer(BolaStudy *study, const BolaRules *rules, int shots_left) {
    Layer *layer = &study->layers[shots_left];
    const Layer *next = layer - 1;
    int8_t pocketed[SCORES] = {0};
    fill_pocketed(rules, next, (rules->max_moves - shots_left) % BOLA_PLAYERS, pocketed);
    memset(layer->value[START], 0, SCORES);
    for (int ball = 0; ball < BOLA_BALLS; ball++)
        choose(study, rules, next, pocketed, study->rack[ball], layer->value[START], score_index(ball, 0),
               ball + 1);
    for (int spot = START + 1; spot < SPOTS; spot++)
        choose(study, rules, next, pocketed, study->cell[spot], layer->value[spot], 0, SCORES);
}

static void number_spots(BolaStudy *study) {
    for (int cell = 0, spots = START + 1; cell < BOLA_CELLS; cell++) {
        bool on_cushion = bola_layout_action(bola_x(cell), bola_y(cell)) == NO_ACTION;
        study->spot[cell] = (uint8_t)(on_cushion ? spots : START);
        if (on_cushion) study->cell[spots++] = (uint16_t)cell;
    }
}

static bool repeats(const BolaStudy *study) {
    const Layer *layer = &study->layers[study->depth];
    return study->depth >= BOLA_PLAYERS && memcmp(layer, layer - BOLA_PLAYERS, sizeof *layer) == 0;
}

BolaStudy *bola_study(const BolaRules *rules, const BolaState *state) {
    /* Not zeroed, since most of the layers are never reached. */
    BolaStudy *study = reallocate(NULL, 1, sizeof *study + (size_t)(rules->max_moves + 1) * sizeof(Layer));
    memcpy(study->rack, state->rack, sizeof study->rack);
    number_spots(study);
    fill_last_layer(rules, &study->layers[0]);
    for (study->depth = 0; study->depth < rules->max_moves && !repeats(study);)
        fill_layer(study, rules, ++study->depth);
    return study;
}

int bola_value(const BolaStudy *study, const BolaRules *rules, const BolaState *state) {
    if (state->ball == BOLA_BALLS) return final_value(rules, BOLA_BALLS, state->pocketed[0], state->turn);
    int layer = rules->max_moves - state->moves;
    if (layer > study->depth) layer = study->depth - (layer - study->depth) % BOLA_PLAYERS;
    return study->layers[layer].value[study->spot[state->at]][score_index(state->ball, state->pocketed[0])];
}
