/* Judges positions, for opinion.h and the `best` seat. It asks the game's solver if that accepts the rules,
 * and keeps the solver's tables for the next question. Otherwise it plays the game out many times and counts
 * the wins.
 *
 * Play-outs roll their own dice, which are made from `random_bits`. So they cannot see the match's coming
 * rolls, and the same question always gets the same answer. An advisor is for one thread. */
#pragma once

#include "engine/solver.h"

/* The most work for one answer. It is bounded in moves too, since some rules make games very long. */
typedef struct {
    int games, moves;
} Effort;

/* Serves one game, or several with the same layout. Start it as {.book = book}. */
typedef struct {
    const Rulebook *book;
    Effort effort;       /* if left at zero, as much as a player will not notice */
    void *solver_tables; /* the solver's tables, built when they are first needed */
} Advisor;

/* Frees the tables. The advisor can then serve another layout. */
void advisor_free_tables(Advisor *advisor);

/* How a `best` seat sees the next step, which must be a choice. It does not know its rivals' levels. */
ChoiceValues advisor_judge(Advisor *advisor, const State *state, uint64_t random_bits);

/* The action of any computer seat. */
int advisor_choose(Advisor *advisor, const State *state, Seat seat, uint64_t random_bits);

/* Plays to the end with any computer seats, just as a match would. Returns the winner. */
int advisor_play_out(Advisor *advisor, State *state, Playout *playout);

/* Whether the game has a faster way to play these games out, and has done so. */
bool advisor_play_many(const Advisor *advisor, const State *state, Batch *batch);

/* Odds suppose that `random` seats play at random, `best` ones perfectly where the game is solved,
 * and all others as `cpu`. An estimate takes one of so many `shares` of the effort. */
Odds advisor_odds(Advisor *advisor, const State *state, const Seat seats[], uint64_t random_bits, int shares);

/* The odds of a game that is over. */
Odds odds_certain(int winner);
