/* Random outcomes. Each is a pure function of the seed, the game's number, a stream and a place in that
 * stream, so undo and resume need no saved generator. There is one stream for each kind of step: a player's
 * choices never shift the dice.
 *
 * A stream is SplitMix64. Its cursor grows by CHANCE_STRIDE for each outcome, and the outcome is the cursor,
 * mixed. What a seed plays is promised for ever, and tests pin every number that is made here. */
#pragma once

#include "engine/step.h"

#define CHANCE_STRIDE UINT64_C(0x9E3779B97F4A7C15)

/* Where each stream stands: its key, plus one stride for each outcome so far. */
typedef struct {
    uint64_t cursor[STEP_OVER];
} Chance;

/* SplitMix64's finaliser, in place. A macro, so that it serves a vector of numbers as well as one. */
#define CHANCE_MIX(bits)                                                 \
    do {                                                                 \
        (bits) = ((bits) ^ (bits) >> 30) * UINT64_C(0xBF58476D1CE4E5B9); \
        (bits) = ((bits) ^ (bits) >> 27) * UINT64_C(0x94D049BB133111EB); \
        (bits) ^= (bits) >> 31;                                          \
    } while (0)

static inline uint64_t chance_mix(uint64_t bits) {
    CHANCE_MIX(bits);
    return bits;
}

static inline Chance chance_start(uint64_t seed, uint64_t game_number) {
    uint64_t key = chance_mix(chance_mix(seed + CHANCE_STRIDE) + game_number * CHANCE_STRIDE);
    Chance chance;
    for (int stream = 0; stream < STEP_OVER; stream++)
        chance.cursor[stream] = chance_mix(key + (uint64_t)(stream + 1) * CHANCE_STRIDE);
    return chance;
}

static ALWAYS_INLINE uint64_t chance_next(Chance *chance, StepKind stream) {
    chance->cursor[stream] += CHANCE_STRIDE;
    return chance_mix(chance->cursor[stream]);
}

/* One of `outcomes`, each exactly as likely, by Lemire's method. The top half of a 64-bit product is the
 * outcome. A bottom half below 2^32 mod `outcomes` would favour some of them, so the bits are then mixed
 * again. The first comparison nearly always fails, and saves the division. */
static ALWAYS_INLINE int chance_pick(uint64_t bits, int outcomes) {
    uint32_t count = (uint32_t)outcomes;
    uint64_t scaled = (bits >> 32) * count;
    while (RARELY((uint32_t)scaled < count && (uint32_t)scaled < (0U - count) % count)) {
        bits = chance_mix(bits + CHANCE_STRIDE);
        scaled = (bits >> 32) * count;
    }
    return (int)(scaled >> 32);
}

static ALWAYS_INLINE int chance_outcome(Chance *chance, StepKind stream, int outcomes) {
    return chance_pick(chance_next(chance, stream), outcomes);
}
