/* Many games between computer seats. Game i depends only on the seed and i, and the results are counts, so
 * they are the same however the games are shared among threads, calls or machines. */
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
    bool plays_many;
    Advisor advisors[MAX_WORKERS];
    Tally total;
    Tally parts[]; /* what each worker has yet to hand in */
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
