/* Many games between computer seats. They are cut into slices, which the workers share out, and each worker
 * counts its results in a tally of its own. Game number i depends only on the seed and on i, and the results
 * are counts. So they are the same however the games are shared among threads, calls or machines. */
#pragma once

#include "analysis/advisor.h"
#include "engine/match.h"
#include "engine/workers.h"

typedef struct {
    uint64_t games, wins[MAX_PLAYERS], ties;
    int longest;
    uint64_t lengths[MAX_HISTORY + 1]; /* games, by their moves */
} Tally;

typedef struct {
    Setup setup;
    Rulebook book;
    uint64_t skip; /* the number of the first game */
    Workers workers;
    bool plays_many; /* the game can play a whole batch at once */
    Advisor advisors[MAX_WORKERS];
    Tally total;
    Tally parts[]; /* each worker's own, until it is added to the total */
} Simulation;

/* No seat may be a person's. */
Simulation *simulation_new(const Setup *setup, uint64_t skip, Workers workers);
void simulation_free(Simulation *simulation);

/* Plays the next games, and adds them to the total. */
void simulation_play(Simulation *simulation, uint64_t games);

/* These need at least one game. */
double tally_mean_moves(const Tally *tally);
double tally_mean_error(const Tally *tally);

/* The length within which this share of the games ended; with 0, the shortest. */
int tally_length_at(const Tally *tally, double share);

enum { MAX_BINS = 80 };

/* Lengths in equal bins of a round width. The last bin also holds any long thin tail. */
typedef struct {
    int first, width, count;
    bool has_tail;
    double share[MAX_BINS], tallest;
} Histogram;

Histogram tally_histogram(const Tally *tally, int most_bins);
