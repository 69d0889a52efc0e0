#include "analysis/simulation.h"

#include <math.h>

/* Enough that no thread is left waiting long for another's last. */
enum { SLICES_A_THREAD = 128 };

/* The share of games that a histogram spreads over its bins. */
static const double BULK = 0.995;

typedef struct {
    Simulation *simulation;
    uint64_t games, slices;
} Round;

Simulation *simulation_new(const Setup *setup, uint64_t skip, Workers workers) {
    Simulation *simulation = allocate(1, sizeof *simulation + (size_t)workers.count * sizeof(Tally));
    simulation->setup = *setup;
    simulation->skip = skip;
    simulation->workers = workers;
    book_prepare(&simulation->book, &setup->variant);
    for (int worker = 0; worker < workers.count; worker++)
        simulation->advisors[worker].book = &simulation->book;
    State start = book_start(&simulation->book);
    simulation->plays_many = advisor_play_many(simulation->advisors, &start, &(Batch){.count = 1});
    return simulation;
}

void simulation_free(Simulation *simulation) {
    for (int worker = 0; worker < simulation->workers.count; worker++)
        advisor_free_tables(&simulation->advisors[worker]);
    free(simulation);
}

static void count_game(Tally *tally, int winner, int moves) {
    moves = min_int(moves, MAX_HISTORY);
    if (winner == NOBODY)
        tally->ties++;
    else
        tally->wins[winner]++;
    tally->games++;
    tally->lengths[moves]++;
    tally->longest = max_int(tally->longest, moves);
}

static void play_one_by_one(Simulation *simulation, Advisor *advisor, const State *start, Batch *batch) {
    bool layouts_differ = book_next_step(&simulation->book, start).kind == STEP_LAYOUT;
    Playout playout;
    memcpy(playout.seats, simulation->setup.seats, sizeof playout.seats);
    for (int game = 0; game < batch->count; game++) {
        State state = *start;
        playout.chance = chance_start(batch->seed, batch->first + (uint64_t)game);
        playout.moves = 0;
        int winner = advisor_play_out(advisor, &state, &playout);
        batch->finishes[game] = (GameResult){winner, playout.moves};
        if (layouts_differ) advisor_free_tables(advisor);
    }
}

static void play_slice(void *context, int slice, int worker) {
    const Round *round = context;
    Simulation *simulation = round->simulation;
    const State start = book_start(&simulation->book);
    uint64_t from = round->games * (uint64_t)slice / round->slices;
    uint64_t to = round->games * ((uint64_t)slice + 1) / round->slices;
    Advisor *advisor = &simulation->advisors[worker];
    Batch batch = {simulation->setup.seed};
    for (; from < to; from += MAX_BATCH) {
        batch.first = simulation->skip + simulation->total.games + from;
        batch.count = to - from < MAX_BATCH ? (int)(to - from) : MAX_BATCH;
        if (!advisor_play_many(advisor, &start, &batch)) play_one_by_one(simulation, advisor, &start, &batch);
        for (int game = 0; game < batch.count; game++)
            count_game(&simulation->parts[worker], batch.finishes[game].winner, batch.finishes[game].moves);
    }
}

/* Adds a worker's tally to the total, and empties it. It is large, so only the part in use is cleared. */
static void add_to_total(Tally *total, Tally *part) {
    total->games += part->games;
    total->ties += part->ties;
    total->longest = max_int(total->longest, part->longest);
    for (int player = 0; player < MAX_PLAYERS; player++) total->wins[player] += part->wins[player];
    for (int moves = 0; moves <= part->longest; moves++) total->lengths[moves] += part->lengths[moves];
    memset(part, 0, offsetof(Tally, lengths) + ((size_t)part->longest + 1) * sizeof *part->lengths);
}

void simulation_play(Simulation *simulation, uint64_t games) {
    uint64_t slices = (uint64_t)simulation->workers.count * SLICES_A_THREAD;
    Round round = {simulation, games, games < slices ? games : slices};
    /* Games that are played many at once are so quick that only whole batches are worth sharing out. */
    if (simulation->plays_many && games / MAX_BATCH < round.slices) round.slices = games / MAX_BATCH + 1;
    workers_do(simulation->workers, (int)round.slices, play_slice, &round);
    for (int worker = 0; worker < simulation->workers.count; worker++)
        add_to_total(&simulation->total, &simulation->parts[worker]);
}

double tally_mean_moves(const Tally *tally) {
    double total = 0;
    for (int moves = 0; moves <= tally->longest; moves++) total += moves * (double)tally->lengths[moves];
    return total / (double)tally->games;
}

double tally_mean_error(const Tally *tally) {
    double mean = tally_mean_moves(tally), squares = 0;
    for (int moves = 0; moves <= tally->longest; moves++)
        squares += (moves - mean) * (moves - mean) * (double)tally->lengths[moves];
    return sqrt(squares) / (double)tally->games;
}

int tally_length_at(const Tally *tally, double share) {
    double wanted = fmax(1, share * (double)tally->games);
    uint64_t games = 0;
    for (int moves = 0; moves < tally->longest; moves++) {
        games += tally->lengths[moves];
        if ((double)games >= wanted) return moves;
    }
    return tally->longest;
}

static Histogram empty_bins(int shortest, int most_of_them, int longest, int width) {
    Histogram histogram = {.first = shortest - shortest % width, .width = width};
    histogram.count = (most_of_them - histogram.first) / width + 1;
    histogram.has_tail = longest >= histogram.first + histogram.count * width;
    histogram.count += histogram.has_tail;
    return histogram;
}

Histogram tally_histogram(const Tally *tally, int most_bins) {
    /* The widths are even. Whether a game's length is odd often tells who won, so bins of an odd width would
     * rise and fall by turns. */
    static const int wider[] = {2, 4, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, MAX_HISTORY};
    int low = tally_length_at(tally, 0);
    int high = tally_length_at(tally, BULK);
    Histogram histogram = empty_bins(low, high, tally->longest, 1);
    for (int i = 0; i < COUNT(wider) && histogram.count > most_bins; i++)
        histogram = empty_bins(low, high, tally->longest, wider[i]);
    for (int moves = low; moves <= tally->longest; moves++) {
        int bin = min_int((moves - histogram.first) / histogram.width, histogram.count - 1);
        histogram.share[bin] += (double)tally->lengths[moves] / (double)tally->games;
        histogram.tallest = fmax(histogram.tallest, histogram.share[bin]);
    }
    return histogram;
}
