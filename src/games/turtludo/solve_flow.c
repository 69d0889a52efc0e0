/* Pours probability into one position and lets it flow, a sixth along each roll, until it has drained into
 * the goals. What reaches a goal is that player's chance, and all that ever moved is the mean length.
 *
 * One array holds it, by turn and then by each player's spot, so the last player's spots form a row. A block
 * is the rows, one for each turn, of one placing of the other players. A roll moves a whole row at once,
 * which suits vector instructions. Pieces go forward, so a sweep in ascending order carries everything to the
 * goals, except what a capture throws back for the next sweep. */
#include "games/turtludo/solve.h"

#include "engine/vectors.h"

/* A row is seven vectors of eight floats, and one of four. Every processor adds them in the same order, so
 * gives the same odds. */
enum { LANES = 8, WIDE_PARTS = 7, ROW = 60 };
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float))));
typedef float HalfLanes __attribute__((vector_size(LANES / 2 * sizeof(float)), aligned(sizeof(float))));
typedef struct {
    Lanes wide[WIDE_PARTS];
    HalfLanes end;
} Row;
_Static_assert((int)ROW >= (int)LUDO_MAX_SPOTS && sizeof(Row) == ROW * sizeof(float),
               "a row is whole vectors");

#define FOR_EACH_PART(part) _Pragma("GCC unroll 7") for (int(part) = 0; (part) < WIDE_PARTS; (part)++)

/* From the spots before this one, every roll simply advances by its face. */
enum { OPEN_ROAD = LUDO_ARROW_HEAD - LUDO_ALIKE_STEPS - DIE_FACES + 1 };

/* A tile is the blocks of so many spots of the first player's, by so many of the second's. No roll passes
 * over one. */
enum { TILE = DIE_FACES, TILES = ROW / TILE };

/* With every piece in its arrow the turn goes round one block; after this many laps nothing is left. */
enum { LAST_BLOCK_LAPS = 64 };

/* Certainty. It is large so that the rarest positions stay clear of denormal floats, which are slow. */
static const float WHOLE = 0x1p100F;

/* After so many sweeps, once one drains less than a trickle, those to come are a geometric series. */
enum { UNSTEADY_SWEEPS = 7 };
static const double TRICKLE = 1e-5;

/* Less than this counts as nothing. Zero never comes: the smallest floats round up for ever. */
static const double DRY = 1e-12;

typedef struct {
    double won[MAX_PLAYERS], moves;
} Drained;

_Static_assert(OPEN_ROAD + LANES == ROW, "the spots past the open road are one vector");

/* How many faces do what, from the last player's spots past the open road. */
typedef struct {
    Lanes passes[LANES]; /* the turn, by the spot that is reached */
    float wins[LANES];
    float repeats[DIE_FACES + 1]; /* on the last spot, by how far behind it they are rolled */
} RowEnd;

typedef struct {
    LudoChain chain;
    RowEnd row_end;
    float rolls_on[ROW + LANES]; /* 1 where a 6 that lands there is rolled on within the block: it captures
                                    nobody */
    bool six_repeats;
    int last;                /* the player whose spots lie along a row */
    int stride[MAX_PLAYERS]; /* floats from one of a player's spots to the next */
    int turn_stride;
    int spot[MAX_PLAYERS]; /* of the block being visited */
    float *mass, *block;
    Drained drained;
} Flow;

static ALWAYS_INLINE float row_total(const Row *row) {
    Lanes sums = ((row->wide[0] + row->wide[1]) + (row->wide[2] + row->wide[3])) +
                 ((row->wide[4] + row->wide[5]) + row->wide[6]);
    HalfLanes half = (HalfLanes){sums[0], sums[1], sums[2], sums[3]} +
                     (HalfLanes){sums[4], sums[5], sums[6], sums[7]} + row->end;
    return (half[0] + half[1]) + (half[2] + half[3]);
}

static ALWAYS_INLINE void pour(Row *to, const Row *from) {
    FOR_EACH_PART(part) to->wide[part] += from->wide[part];
    to->end += from->end;
}

/* The next block will want the row after this one, and there are too many such rows for the processor to
 * guess. */
static ALWAYS_INLINE void fetch_next(const float *row) {
    enum { FLOATS_A_LINE = 16 };
#pragma GCC unroll 4
    for (int i = 0; i < ROW; i += FLOATS_A_LINE) __builtin_prefetch(row + ROW + i, 1);
}

/* Two pieces never share a cell, so whatever is in such a position has just arrived by a capture. */
static ALWAYS_INLINE void send_home(float *shared, float *home) {
    *home += *shared;
    *shared = 0;
}

/* The row that a roll by any player but the last leads to. */
static ALWAYS_INLINE float *row_after(const Flow *flow, int mover, LudoRoll roll) {
    float *row =
        flow->block + (roll.to - flow->spot[mover]) * flow->stride[mover] + roll.turn * flow->turn_stride;
    for (int other = 0; other < flow->last; other++)
        if (flow->chain.victim[mover][roll.to][other] == flow->spot[other])
            row -= flow->spot[other] * flow->stride[other];
    return row;
}

static ALWAYS_INLINE void move_row(Flow *flow, int mover, const Row *row) {
    const LudoChain *chain = &flow->chain;
    float exits = chain->exits[mover][flow->spot[mover]];
    Row share;
    FOR_EACH_PART(part) share.wide[part] = row->wide[part] / exits;
    share.end = row->end / exits;
    double total = row_total(&share);
    flow->drained.moves += DIE_FACES * total;
    for (int action = 0; action < DIE_FACES; action++) {
        LudoRoll roll = chain->rolls[mover][flow->spot[mover]][action];
        if (roll.wins) {
            flow->drained.won[mover] += total;
            continue;
        }
        float *to = row_after(flow, mover, roll);
        pour((Row *)to, &share);
        if (mover < flow->last - 1) fetch_next(to);
        int victim = chain->victim[mover][roll.to][flow->last];
        if (victim) send_home(to + victim, to);
    }
}

/* What each face carries from each of the last player's spots, counting what a 6 brings on within the row.
 * That is six spots a step. */
static ALWAYS_INLINE void share_along_row(Flow *flow, const float *row, float share[ROW + LANES]) {
    const LudoChain *chain = &flow->chain;
    int end = chain->spots - 1;
    Lanes carried = {0};
#pragma GCC unroll 10
    for (int spot = 0; spot < ROW; spot += DIE_FACES) {
        carried =
            (*(const Lanes *)(row + spot) + carried * *(const Lanes *)(flow->rolls_on + spot)) / DIE_FACES;
        *(Lanes *)(share + spot) = carried;
    }
    float at_end = row[end];
    for (int behind = DIE_FACES; behind > 0; behind--)
        at_end += flow->row_end.repeats[behind] * share[end - behind];
    *(Lanes *)(share + end) = (Lanes){at_end / (float)chain->exits[flow->last][end]};
}

/* On the open road a spot gets the shares of the six before it, and the turn passes for all but perhaps the
 * furthest. */
static ALWAYS_INLINE void advance_along_row(Flow *flow, const float behind[DIE_FACES + ROW]) {
    const LudoRoll *rolls = flow->chain.rolls[flow->last][0];
    Row passing = *(const Row *)(behind + 1);
#pragma GCC unroll 4
    for (int i = 2; i < DIE_FACES; i++) pour(&passing, (const Row *)(behind + i));
    pour((Row *)flow->block, &passing);
    pour((Row *)(flow->block + rolls[DIE_FACES - 1].turn * flow->turn_stride), (const Row *)behind);
}

static ALWAYS_INLINE void move_along_row(Flow *flow, const float *row) {
    const LudoChain *chain = &flow->chain;
    float padded[DIE_FACES + ROW + 2 * LANES], *share = padded + DIE_FACES, won = 0;
    *(Lanes *)padded = (Lanes){0};
    share_along_row(flow, row, share);
    flow->drained.moves += DIE_FACES * (double)row_total((const Row *)share);
    Lanes passing = {0};
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++) {
        passing += share[OPEN_ROAD + i] * flow->row_end.passes[i];
        won += share[OPEN_ROAD + i] * flow->row_end.wins[i];
    }
    flow->drained.won[flow->last] += won;
    *(Lanes *)(share + OPEN_ROAD) = (Lanes){0};
    advance_along_row(flow, padded);
    *(Lanes *)(flow->block + OPEN_ROAD) += passing;

    for (int other = 0; other < flow->last; other++) {
        int spot = chain->victim[other][flow->spot[other]][flow->last];
        for (int turn = 0; spot && turn <= flow->last; turn += flow->last) { /* it has passed, or stayed */
            float *shared = flow->block + turn * flow->turn_stride + spot;
            send_home(shared, shared - flow->spot[other] * flow->stride[other]);
        }
    }
}

/* A player who is not in the arrow always leaves the block, so one lap that ends with them empties it. */
static ALWAYS_INLINE void visit_block(Flow *flow) {
    int players = flow->chain.players, leaver = 0;
    while (leaver < flow->last && flow->spot[leaver] == flow->chain.spots - 1) leaver++;
    int visits = leaver < flow->last ? players : players * LAST_BLOCK_LAPS;
    for (int turn = leaver; visits > 0; visits--) {
        turn = turn == flow->last ? 0 : turn + 1;
        float *row = flow->block + turn * flow->turn_stride;
        fetch_next(row);
        if (row_total((Row *)row) == 0) continue;
        if (turn == flow->last)
            move_along_row(flow, row);
        else
            move_row(flow, turn, (Row *)row);
        /* What came back to this row was counted in the shares. */
        FOR_EACH_PART(part)((Row *)row)->wide[part] = (Lanes){0};
        ((Row *)row)->end = (HalfLanes){0};
    }
}

static ALWAYS_INLINE void mark_others(Flow *flow, float rolls_on) {
    for (int other = 0; other < flow->last; other++)
        flow->rolls_on[flow->chain.victim[other][flow->spot[other]][flow->last]] = rolls_on;
}

static ALWAYS_INLINE void visit_blocks(Flow *flow, int first, int second) {
    int *spot = flow->spot, spots = flow->chain.spots;
    int end_of_second = min_int(flow->last > 1 ? spots : 1, (second + 1) * TILE),
        thirds = flow->last > 2 ? spots : 1;
    for (spot[0] = first * TILE; spot[0] < min_int(spots, (first + 1) * TILE); spot[0]++)
        for (spot[1] = second * TILE; spot[1] < end_of_second; spot[1]++)
            for (spot[2] = 0; spot[2] < thirds; spot[2]++) {
                flow->block = flow->mass + (spot[0] * flow->stride[0] + spot[1] * flow->stride[1] +
                                            spot[2] * flow->stride[2]);
                mark_others(flow, 0);
                visit_block(flow);
                mark_others(flow, flow->six_repeats);
            }
}

WITH_AVX2 static void visit_blocks_with_avx2(Flow *flow, int first, int second) {
    visit_blocks(flow, first, second);
}

typedef struct {
    const Flow *flow;
    int diagonal, parity;
    Drained drained[TILES][TILES];
} Sweep;

static void visit_tile(Sweep *sweep, int first) {
    int second = sweep->diagonal - first;
    if (second < 0 || second >= TILES) return;
    Flow flow = *sweep->flow;
    if (vectors_widest() >= VECTORS_AVX2)
        visit_blocks_with_avx2(&flow, first, second);
    else
        visit_blocks(&flow, first, second);
    sweep->drained[first][second] = flow.drained;
}

/* A tile pours into the next one each way, and into the edges where a captured piece is. So every other tile
 * of a diagonal can be visited at once; but for its two ends, which share the corner where both pieces are at
 * home. */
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

static void describe_row(Flow *flow) {
    const LudoChain *chain = &flow->chain;
    int end = chain->spots - 1;
    flow->six_repeats = chain->rolls[flow->last][0][DIE_FACES - 1].turn == flow->last;
    for (int spot = 0; spot < chain->spots; spot++) {
        flow->rolls_on[spot] = flow->six_repeats;
        for (const LudoRoll *roll = chain->rolls[flow->last][spot];
             roll < chain->rolls[flow->last][spot] + DIE_FACES; roll++) {
            if (roll->wins)
                flow->row_end.wins[spot - OPEN_ROAD]++;
            else if (roll->turn == flow->last && roll->to == end)
                flow->row_end.repeats[end - spot]++;
            else if (roll->turn != flow->last && spot >= OPEN_ROAD)
                flow->row_end.passes[spot - OPEN_ROAD][roll->to - OPEN_ROAD]++;
        }
    }
}

bool ludo_solve(const LudoRules *rules, const LudoState *state, Workers workers, Odds *odds) {
    Flow flow = {.last = rules->players - 1};
    ludo_chain_fill(&flow.chain, rules);
    describe_row(&flow);
    int size = ROW, start = ludo_spot(rules, state->step[flow.last]);
    for (int player = flow.last - 1; player >= 0; player--) {
        flow.stride[player] = size;
        start += ludo_spot(rules, state->step[player]) * size;
        size *= flow.chain.spots;
    }
    float *mass = calloc((size_t)size * (size_t)rules->players + ROW,
                         sizeof *mass); /* the row after the last is read too */
    if (!mass) return false;
    flow.mass = mass;
    flow.turn_stride = size;
    flow.mass[state->turn * size + start] = WHOLE;
    *odds = drain(&flow, workers);
    free(mass);
    return true;
}
