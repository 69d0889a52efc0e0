/* Pours probability into one position and lets it flow, a sixth along each roll, until it has drained into
 * the goals. What reaches a goal is that player's chance, and all that ever moved is the mean length.
 *
 * One array holds it, by turn and then by each player's spot, so the last player's spots form a row. A block
 * is the rows, one for each turn, of one placing of the other players. A roll moves a whole row at once,
 * which suits vector instructions. Pieces go forward, so a sweep in ascending order carries everything to the
 * goals, except what a capture throws back for the next sweep. */
#include "games/turtludo/solve.h"

#include <string.h>

enum { LANES = 4, ROW = 60 };
_Static_assert((int)ROW >= (int)LUDO_MAX_SPOTS && ROW % LANES == 0, "a row is whole vectors");

/* From the spots before this one, every roll simply advances by its face. */
enum { OPEN_ROAD = LUDO_ARROW_HEAD - LUDO_ALIKE_STEPS - DIE_FACES + 1 };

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

typedef struct {
    LudoChain chain;
    int last;                /* the player whose spots lie along a row */
    int stride[MAX_PLAYERS]; /* floats from one of a player's spots to the next */
    int turn_stride;
    int spot[MAX_PLAYERS]; /* of the block being visited */
    float *mass, *block;
    Drained drained;
} Flow;

static float row_total(const float *row) {
    float lanes[LANES] = {0};
    for (int i = 0; i < ROW; i += LANES)
        for (int lane = 0; lane < LANES; lane++) lanes[lane] += row[i + lane];
    return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

static ALWAYS_INLINE void pour(float *restrict to, const float *restrict from, int count) {
#pragma GCC unroll 16
    for (int i = 0; i < count; i++) to[i] += from[i];
}

/* Two pieces never share a cell, so whatever is in such a position has just arrived by a capture. */
static void send_home(float *shared, float *home) {
    *home += *shared;
    *shared = 0;
}

/* The row that a roll by any player but the last leads to. */
static float *row_after(const Flow *flow, int mover, LudoRoll roll) {
    float *row =
        flow->block + (roll.to - flow->spot[mover]) * flow->stride[mover] + roll.turn * flow->turn_stride;
    for (int other = 0; other < flow->last; other++)
        if (flow->chain.victim[mover][roll.to][other] == flow->spot[other])
            row -= flow->spot[other] * flow->stride[other];
    return row;
}

static void move_row(Flow *flow, int mover, const float *row) {
    const LudoChain *chain = &flow->chain;
    float share[ROW], exits = chain->exits[mover][flow->spot[mover]];
    for (int i = 0; i < ROW; i++) share[i] = row[i] / exits;
    double total = row_total(share);
    flow->drained.moves += DIE_FACES * total;
    for (int action = 0; action < DIE_FACES; action++) {
        LudoRoll roll = chain->rolls[mover][flow->spot[mover]][action];
        if (roll.wins) {
            flow->drained.won[mover] += total;
            continue;
        }
        float *to = row_after(flow, mover, roll);
        pour(to, share, ROW);
        int victim = chain->victim[mover][roll.to][flow->last];
        if (victim) send_home(to + victim, to);
    }
}

/* What each face carries from each of the last player's spots, counting what a 6 brings on within the row. */
static void share_along_row(const Flow *flow, float *row, float share[ROW]) {
    const LudoChain *chain = &flow->chain;
    uint64_t occupied = 0;
    for (int other = 0; other < flow->last; other++)
        occupied |= UINT64_C(1) << chain->victim[other][flow->spot[other]][flow->last];
    for (int spot = 0; spot < chain->spots; spot++) {
        LudoRoll six = chain->rolls[flow->last][spot][DIE_FACES - 1];
        share[spot] = row[spot] / (float)chain->exits[flow->last][spot];
        if (six.turn == flow->last && !six.wins && !(occupied >> six.to & 1)) row[six.to] += share[spot];
    }
}

static void move_along_row(Flow *flow, float *row) {
    const LudoChain *chain = &flow->chain;
    float share[ROW] = {0}, won = 0;
    share_along_row(flow, row, share);
    flow->drained.moves += DIE_FACES * (double)row_total(share);
    for (int action = 0; action < DIE_FACES; action++)
        pour(flow->block + chain->rolls[flow->last][0][action].turn * flow->turn_stride + action + 1, share,
             OPEN_ROAD);
    for (int spot = OPEN_ROAD; spot < chain->spots; spot++)
        for (int action = 0; action < DIE_FACES; action++) {
            LudoRoll roll = chain->rolls[flow->last][spot][action];
            *(roll.wins ? &won : &flow->block[roll.turn * flow->turn_stride + roll.to]) += share[spot];
        }
    flow->drained.won[flow->last] += won;

    for (int other = 0; other < flow->last; other++) {
        int spot = chain->victim[other][flow->spot[other]][flow->last];
        for (int turn = 0; spot && turn < chain->players; turn++) {
            float *shared = flow->block + turn * flow->turn_stride + spot;
            send_home(shared, shared - flow->spot[other] * flow->stride[other]);
        }
    }
}

/* A player who is not in the arrow always leaves the block, so one lap that ends with them empties it. */
static void visit_block(Flow *flow) {
    int players = flow->chain.players, leaver = 0;
    while (leaver < flow->last && flow->spot[leaver] == flow->chain.spots - 1) leaver++;
    int visits = leaver < flow->last ? players : players * LAST_BLOCK_LAPS;
    for (int turn = leaver; visits > 0; visits--) {
        turn = turn == flow->last ? 0 : turn + 1;
        float *row = flow->block + turn * flow->turn_stride;
        if (row_total(row) == 0) continue;
        if (turn == flow->last)
            move_along_row(flow, row);
        else
            move_row(flow, turn, row);
        /* What came back to this row was counted in the shares. */
        memset(row, 0, ROW * sizeof *row);
    }
}

/* Returns the probability that reached a goal. */
static double sweep(Flow *flow) {
    flow->drained = (Drained){0};
    for (flow->block = flow->mass; flow->block < flow->mass + flow->turn_stride; flow->block += ROW) {
        visit_block(flow);
        for (int player = flow->last - 1; player >= 0 && ++flow->spot[player] == flow->chain.spots; player--)
            flow->spot[player] = 0;
    }
    double won = 0;
    for (int player = 0; player <= flow->last; player++) won += flow->drained.won[player];
    return won / WHOLE;
}

static Odds drain(Flow *flow) {
    Odds odds = {.exact = true};
    double total = 0, won = 1;
    bool steady = false;
    for (int sweeps = 1; !steady && won > DRY; sweeps++) {
        double before = won;
        won = sweep(flow);
        steady = sweeps > UNSTEADY_SWEEPS && won < TRICKLE && won < before;
        double with_tail = steady ? 1 / (1 - won / before) : 1;
        for (int player = 0; player <= flow->last; player++)
            odds.win[player] += with_tail * flow->drained.won[player] / WHOLE;
        odds.moves += with_tail * flow->drained.moves / WHOLE;
        total += with_tail * won;
    }
    for (int player = 0; player <= flow->last; player++) odds.win[player] /= total;
    return odds;
}

bool ludo_solve(const LudoRules *rules, const LudoState *state, Odds *odds) {
    Flow flow = {.last = rules->players - 1};
    ludo_chain_fill(&flow.chain, rules);
    int size = ROW, start = ludo_spot(rules, state->step[flow.last]);
    for (int player = flow.last - 1; player >= 0; player--) {
        flow.stride[player] = size;
        start += ludo_spot(rules, state->step[player]) * size;
        size *= flow.chain.spots;
    }
    float *mass = calloc((size_t)size * (size_t)rules->players, sizeof *mass);
    if (!mass) return false;
    flow.mass = mass;
    flow.turn_stride = size;
    flow.mass[state->turn * size + start] = WHOLE;
    *odds = drain(&flow);
    free(mass);
    return true;
}
