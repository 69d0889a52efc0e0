/* Choosing dice and keys: towards the situations that have not been seen, and away from those that kill the
 * program.
 *
 * A die is chosen without knowing how the program makes one. Its generator is seeded again before the move,
 * and the same seed is seen to give the same face. A face that no seed gives, in a die that has already
 * failed, is forced as the random number itself, so that the rules for it can still be tested. */
#pragma once

#include "judge/marks/evidence.h"

enum { LUCKY_SEEDS = 72, FORCED_VALUES = 2 * DIE_FACES, NO_LUCK = -1 };

/* A seed, or a value to force. */
typedef struct {
    int tries;
    int action, spin; /* that it gave last; or NO_ACTION */
} Luck;

/* How the moves that were foreseen to show one set of situations have gone. */
typedef struct {
    unsigned situations;
    int tries, endings;
} Risk;

enum { RISKS = 1024 };

typedef struct {
    const Rubric *rubric;
    const Evidence *evidence;
    unsigned wanted; /* situations */
    bool may_force, explores;
    Pool *toured; /* what the rubric's tour has visited; NULL in a game that is no part of it */
    Chance chance;
    Luck lucks[LUCKY_SEEDS + FORCED_VALUES];
    Risk risks[RISKS];    /* a set takes the place of another with its hash */
    unsigned last_chosen; /* the situations of this game's latest chosen move */
} Steering;

Steering steering_start(const Rubric *rubric, const Evidence *evidence, uint64_t seed);

/* For a move that begins with a choice. */
int steering_choose_action(Steering *steering, const GameCheck *check);

/* For one that begins with a die: the index of a luck. */
int steering_choose_luck(Steering *steering, const GameCheck *check);

/* Call it when the move has come, with its die's action and its spin's; or with NO_ACTION if none will. */
void steering_note_luck(Steering *steering, int luck, int action, int spin);

/* Call it after each game: `ended_badly` if the program died, or could not be followed. */
void steering_note_ending(Steering *steering, bool ended_badly);

static inline bool luck_is_forced(int luck) {
    return luck >= LUCKY_SEEDS;
}

/* As the helper takes it. */
const char *luck_add_answer(Text *text, int luck);
