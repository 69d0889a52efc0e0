#include "games/turtludo/solve_sweeps.h"

#include "games/turtludo/solve_flow.h"

/* The number that stands for a probability of 1. It is large so that the rarest positions stay clear of
 * denormal floats, which are slow. */
static const float WHOLE = 0x1p100F;

/* After so many sweeps, each drains a fixed share of what the one before did. So once a sweep drains less
 * than TRICKLE, the rest are summed as a geometric series. */
enum { UNSTEADY_SWEEPS = 7 };
static const double TRICKLE = 1e-5;

/* Less than this counts as nothing. Zero never comes: the smallest floats round up for ever. */
static const double DRY = 1e-12;

typedef struct {
    const Flow *flow;
    int diagonal, parity;
    Drained drained[TILES][TILES];
} Sweep;

static void visit_tile(Sweep *sweep, int first) {
    int second = sweep->diagonal - first;
    if (second >= 0 && second < TILES)
        sweep->drained[first][second] = ludo_flow_through_tile(sweep->flow, first, second);
}

/* A tile pours into the next tile each way, and into the tiles on the edges, where a captured piece is at
 * home. So every other tile of a diagonal can be visited at once. The exception is the diagonal's two ends,
 * which both pour into the corner where both pieces are at home: one job visits both. */
static void visit_tiles_apart(void *context, int index, int worker) {
    Sweep *sweep = context;
    int first = sweep->parity + 2 * index;
    bool ends_meet = sweep->diagonal % 2 == 0 && sweep->diagonal > 0 && sweep->diagonal < TILES;
    (void)worker;
    if (!ends_meet || first != sweep->diagonal) visit_tile(sweep, first);
    if (ends_meet && first == 0) visit_tile(sweep, sweep->diagonal);
}

/* The sums are made in one order, so the odds do not depend on the number of workers. */
static Drained sweep_once(const Flow *flow, Workers workers) {
    Sweep sweep = {flow};
    for (; sweep.diagonal < 2 * TILES - 1; sweep.diagonal++)
        for (sweep.parity = 0; sweep.parity < 2; sweep.parity++)
            workers_do(workers, TILES / 2, visit_tiles_apart, &sweep);
    Drained all = {0};
    for (int tile = 0; tile < TILES * TILES; tile++) {
        const Drained *part = &sweep.drained[tile / TILES][tile % TILES];
        all.moves += part->moves / WHOLE;
        for (int player = 0; player < MAX_PLAYERS; player++) all.won[player] += part->won[player] / WHOLE;
    }
    return all;
}

static Odds drain(const Flow *flow, Workers workers) {
    Odds odds = {.exact = true};
    double total = 0, won = 1;
    bool steady = false;
    for (int sweeps = 1; !steady && won > DRY; sweeps++) {
        double before = won;
        Drained drained = sweep_once(flow, workers);
        won = 0;
        for (int player = 0; player <= flow->last; player++) won += drained.won[player];
        steady = sweeps > UNSTEADY_SWEEPS && won < TRICKLE && won < before;
        double with_tail = steady ? 1 / (1 - won / before) : 1;
        for (int player = 0; player <= flow->last; player++)
            odds.win[player] += with_tail * drained.won[player];
        odds.moves += with_tail * drained.moves;
        total += with_tail * won;
    }
    for (int player = 0; player <= flow->last; player++) odds.win[player] /= total;
    return odds;
}

/* A new page of memory that is read before it is written faults twice, and the second fault stops every
 * worker. So the pages are written first. Those where two pieces would share a cell are skipped: they are
 * never used, and so take no memory. */
static void claim_pages(void *context, int turn, int worker) {
    const Flow *flow = context;
    (void)worker;
    for (int first = 0; first < flow->chain.spots; first++)
        for (int second = 0; second < flow->chain.spots; second++) {
            int start = turn * flow->turn_stride + first * flow->stride[0] + second * flow->stride[1];
            if (second == 0 || flow->chain.victim[0][first][1] != second)
                memset(flow->mass + start, 0, (size_t)flow->stride[1] * sizeof *flow->mass);
        }
}

bool ludo_solve(const LudoRules *rules, const LudoState *state, Workers workers, Odds *odds) {
    Flow flow = {.last = rules->players - 1};
    ludo_chain_fill(&flow.chain, rules);
    ludo_flow_prepare(&flow);
    int size = ROW; /* in floats, of all that belongs to the players after this one */
    int start = ludo_spot(rules, state->step[flow.last]);
    for (int player = flow.last - 1; player >= 0; player--) {
        flow.stride[player] = size;
        start += ludo_spot(rules, state->step[player]) * size;
        size *= flow.chain.spots;
    }
    /* The row after the last is read too. */
    float *mass = calloc((size_t)size * (size_t)rules->players + ROW, sizeof *mass);
    if (!mass) return false;
    flow.mass = mass;
    flow.turn_stride = size;
    if (rules->players == MAX_PLAYERS)
        workers_do(workers, rules->players, claim_pages, &flow);
    else
        workers.count = 1; /* a tile is then done sooner than a thread starts */
    flow.mass[state->turn * size + start] = WHOLE;
    *odds = drain(&flow, workers);
    free(mass);
    return true;
}
