#include "games/bola9/bola9.h"

typedef struct {
    uint8_t count, directions[BOLA_DIRECTIONS];
} Shots;

/* The directions whose bits are set in the index; all of them if none is. */
static const Shots candidates[1 << BOLA_DIRECTIONS] = {
    {4, {0, 1, 2, 3}}, {1, {0}},       {1, {1}},       {2, {0, 1}},       {1, {2}},    {2, {0, 2}},
    {2, {1, 2}},       {3, {0, 1, 2}}, {1, {3}},       {2, {0, 3}},       {2, {1, 3}}, {3, {0, 1, 3}},
    {2, {2, 3}},       {3, {0, 2, 3}}, {3, {1, 2, 3}}, {4, {0, 1, 2, 3}},
};

/* One of the pocketing shots, or any shot if none pockets. */
int bola_cpu(const void *prepared, const void *position, uint64_t random_bits) {
    const BolaRules *rules = prepared;
    const BolaState *state = position;
    const Shots *shots = &candidates[rules->pocketing[state->at]];
    return shots->directions[chance_pick(random_bits, shots->count)];
}
