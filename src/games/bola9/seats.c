/* Bola 9's `cpu` seat. It looks no further than the shot in hand. */
#include "games/bola9/bola9.h"

typedef struct {
    uint8_t count, directions[BOLA_DIRECTIONS];
} Shots;

/* By a set of directions, the list of them; for the empty set, all four. It is a table so that a play-out
 * needs no loop. */
static const Shots candidates[1 << BOLA_DIRECTIONS] = {
    {4, {0, 1, 2, 3}}, {1, {0}},       {1, {1}},       {2, {0, 1}},       {1, {2}},    {2, {0, 2}},
    {2, {1, 2}},       {3, {0, 1, 2}}, {1, {3}},       {2, {0, 3}},       {2, {1, 3}}, {3, {0, 1, 3}},
    {2, {2, 3}},       {3, {0, 2, 3}}, {3, {1, 2, 3}}, {4, {0, 1, 2, 3}},
};

/* One of the pocketing shots, or any shot if none pockets. */
static int pick(unsigned pocketing, uint64_t random_bits) {
    const Shots *shots = &candidates[pocketing];
    return shots->directions[chance_pick(random_bits, shots->count)];
}

int bola_cpu(const void *rules, const void *state, uint64_t random_bits) {
    return pick(bola_pocketing(rules, state), random_bits);
}

int bola_cpu_unboosted(const void *rules, const void *state, uint64_t random_bits) {
    return pick(((const BolaRules *)rules)->pocketing[((const BolaState *)state)->at], random_bits);
}
