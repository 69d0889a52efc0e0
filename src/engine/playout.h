/* Play-outs: games that computer seats play to their end at full speed, with no events and no history.
 * Simulation, odds and hints are made of them.
 *
 * There is one loop, and each game compiles it beside its own rules, so that its calls are inlined. Through
 * real function pointers it runs at a third of the speed. */
#pragma once

#include "engine/chance.h"

typedef Step NextStep(const void *rules, const void *state);
typedef void ApplyAction(const void *rules, void *state, int action, Events *events);
typedef int CpuChoice(const void *rules, const void *state, uint64_t random_bits);

/* What a play-out needs besides the position. It brings `chance` and `moves` up to date. */
typedef struct {
    Chance chance;
    Seat seats[MAX_PLAYERS];
    int moves;
} Playout;

typedef struct {
    int winner, moves;
} GameResult;

enum { MAX_BATCH = 4096 };

/* Games of one seed, numbered from `first`, and how each ended. */
typedef struct {
    uint64_t seed, first;
    int count;
    GameResult finishes[MAX_BATCH];
} Batch;

/* The action of a `random` or `cpu` seat. Every choice uses one outcome of its stream, whoever makes it. */
static ALWAYS_INLINE int playout_choice(const void *rules, const void *state, Step step, Seat seat,
                                        uint64_t random_bits, CpuChoice *cpu) {
    return seat == SEAT_CPU && cpu ? cpu(rules, state, random_bits) : chance_pick(random_bits, step.outcomes);
}

/* Plays until the game is over or a `best` seat must choose, and returns that step. Each kind of step has its
 * own call of `apply`. The compiler can then keep every stream in a register, and inline only the part of the
 * rules that the step needs. */
static ALWAYS_INLINE Step playout_run(const void *rules, void *state, Playout *playout, NextStep *next_step,
                                      ApplyAction *apply, CpuChoice *cpu) {
    Chance chance = playout->chance;
    int moves = playout->moves;
    for (;;) {
        Step step = next_step(rules, state);
        if (step.kind == STEP_DIE) {
            apply(rules, state, chance_outcome(&chance, STEP_DIE, step.outcomes), NULL);
        } else if (step.kind == STEP_SPIN) {
            apply(rules, state, chance_outcome(&chance, STEP_SPIN, step.outcomes), NULL);
        } else if (step.kind == STEP_LAYOUT) {
            apply(rules, state, chance_outcome(&chance, STEP_LAYOUT, step.outcomes), NULL);
        } else if (step.kind == STEP_CHOICE && playout->seats[step.player] != SEAT_BEST) {
            uint64_t random_bits = chance_next(&chance, STEP_CHOICE);
            apply(rules, state,
                  playout_choice(rules, state, step, playout->seats[step.player], random_bits, cpu), NULL);
        } else {
            break;
        }
        moves += step.opens_move;
    }
    playout->chance = chance;
    playout->moves = moves;
    return next_step(rules, state);
}

/* Defines a function with the type of Mechanics.playout. It plays on a local copy of the state, which the
 * compiler can keep in registers. A game may define one for each form of its rules, so that no form is slowed
 * by another's tests. */
#define DEFINE_PLAYOUT(name, GameState, next_step, apply, cpu)                  \
    static Step name(const void *rules, void *position, Playout *playout) {     \
        GameState state = *(GameState *)position;                               \
        Step step = playout_run(rules, &state, playout, next_step, apply, cpu); \
        *(GameState *)position = state;                                         \
        return step;                                                            \
    }
