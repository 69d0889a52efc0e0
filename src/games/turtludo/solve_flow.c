/* One step of the flow: emptying a block. */
#include "games/turtludo/solve_flow.h"

#include "engine/vectors.h"

#define FOR_EACH_PART(part) _Pragma("GCC unroll 7") for (int(part) = 0; (part) < WIDE_PARTS; (part)++)

/* With every piece in its arrow the turn goes round one block; after this many laps nothing is left. */
enum { LAST_BLOCK_LAPS = 64 };

static ALWAYS_INLINE float row_total(const FlowRow *row) {
    Lanes sums = ((row->wide[0] + row->wide[1]) + (row->wide[2] + row->wide[3])) +
                 ((row->wide[4] + row->wide[5]) + row->wide[6]);
    HalfLanes half = (HalfLanes){sums[0], sums[1], sums[2], sums[3]} +
                     (HalfLanes){sums[4], sums[5], sums[6], sums[7]} + row->end;
    return (half[0] + half[1]) + (half[2] + half[3]);
}

static ALWAYS_INLINE void pour(FlowRow *to, const FlowRow *from) {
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

/* A move by any player but the last. Each face takes an equal share of the whole row to another row. */
static ALWAYS_INLINE void move_row(Flow *flow, int mover, const FlowRow *row) {
    const LudoChain *chain = &flow->chain;
    float exits = chain->exits[mover][flow->spot[mover]];
    FlowRow share;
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
        pour((FlowRow *)to, &share);
        if (mover < flow->last - 1) fetch_next(to);
        int victim = chain->victim[mover][roll.to][flow->last];
        if (victim) send_home(to + victim, to);
    }
}

/* The probability that each face carries away from each of the last player's spots. A 6 that is rolled again
 * lands six spots further along the same row, and is shared out in its turn. So the row is worked six spots
 * at a time, each group carrying into the next. */
static ALWAYS_INLINE void share_along_row(Flow *flow, const float *row, float share[ROW + LANES]) {
    const LudoChain *chain = &flow->chain;
    int end = chain->spots - 1;
    Lanes carried = {0};
#pragma GCC unroll 10
    for (int spot = 0; spot < ROW; spot += DIE_FACES) {
        Lanes rolled_on = carried * *(const Lanes *)(flow->rolls_on + spot);
        carried = (*(const Lanes *)(row + spot) + rolled_on) / DIE_FACES;
        *(Lanes *)(share + spot) = carried;
    }
    float at_end = row[end];
    for (int behind = DIE_FACES; behind > 0; behind--)
        at_end += flow->row_end.repeats[behind] * share[end - behind];
    *(Lanes *)(share + end) = (Lanes){at_end / (float)chain->exits[flow->last][end]};
}

/* On the open road, a spot receives the shares of the six spots before it. The turn passes for five of them.
 * For the furthest, which rolled a 6, the rules say whose turn it is. */
static ALWAYS_INLINE void advance_along_row(Flow *flow, const float behind[DIE_FACES + ROW]) {
    const LudoRoll *rolls = flow->chain.rolls[flow->last][0];
    FlowRow passing = *(const FlowRow *)(behind + 1);
#pragma GCC unroll 4
    for (int i = 2; i < DIE_FACES; i++) pour(&passing, (const FlowRow *)(behind + i));
    pour((FlowRow *)flow->block, &passing);
    pour((FlowRow *)(flow->block + rolls[DIE_FACES - 1].turn * flow->turn_stride), (const FlowRow *)behind);
}

/* A move by the last player, which shifts the probability along the row. Zeros stand before the row's first
 * spot. */
static ALWAYS_INLINE void move_along_row(Flow *flow, const float *row) {
    const LudoChain *chain = &flow->chain;
    float padded[DIE_FACES + ROW + 2 * LANES];
    float *share = padded + DIE_FACES, won = 0;
    *(Lanes *)padded = (Lanes){0};
    share_along_row(flow, row, share);
    flow->drained.moves += DIE_FACES * (double)row_total((const FlowRow *)share);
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
        if (row_total((FlowRow *)row) == 0) continue;
        if (turn == flow->last)
            move_along_row(flow, row);
        else
            move_row(flow, turn, (FlowRow *)row);
        /* What came back to this row was counted in the shares. */
        FOR_EACH_PART(part)((FlowRow *)row)->wide[part] = (Lanes){0};
        ((FlowRow *)row)->end = (HalfLanes){0};
    }
}

/* Sets `rolls_on` at the spots where the last player would capture one of this block's pieces. */
static ALWAYS_INLINE void mark_others(Flow *flow, float rolls_on) {
    for (int other = 0; other < flow->last; other++)
        flow->rolls_on[flow->chain.victim[other][flow->spot[other]][flow->last]] = rolls_on;
}

static ALWAYS_INLINE void visit_blocks(Flow *flow, int first, int second) {
    int *spot = flow->spot, spots = flow->chain.spots;
    /* The last player's spots lie along a row, so with fewer than four players the inner loops run once. */
    int end_of_second = min_int(flow->last > 1 ? spots : 1, (second + 1) * TILE);
    int thirds = flow->last > 2 ? spots : 1;
    for (spot[0] = first * TILE; spot[0] < min_int(spots, (first + 1) * TILE); spot[0]++)
        for (spot[1] = second * TILE; spot[1] < end_of_second; spot[1]++)
            for (spot[2] = 0; spot[2] < thirds; spot[2]++) {
                int start = spot[0] * flow->stride[0] + spot[1] * flow->stride[1] + spot[2] * flow->stride[2];
                flow->block = flow->mass + start;
                mark_others(flow, 0);
                visit_block(flow);
                mark_others(flow, flow->six_repeats);
            }
}

WITH_AVX2 static void visit_blocks_with_avx2(Flow *flow, int first, int second) {
    visit_blocks(flow, first, second);
}

Drained ludo_flow_through_tile(const Flow *flow, int first, int second) {
    Flow visiting = *flow;
    if (vectors_widest() >= VECTORS_AVX2)
        visit_blocks_with_avx2(&visiting, first, second);
    else
        visit_blocks(&visiting, first, second);
    return visiting.drained;
}

void ludo_flow_prepare(Flow *flow) {
    const LudoChain *chain = &flow->chain;
    int end = chain->spots - 1;
    flow->six_repeats = chain->rolls[flow->last][0][DIE_FACES - 1].turn == flow->last;
    for (int spot = 0; spot < chain->spots; spot++) {
        flow->rolls_on[spot] = flow->six_repeats;
        for (int action = 0; action < DIE_FACES; action++) {
            const LudoRoll *roll = &chain->rolls[flow->last][spot][action];
            if (roll->wins)
                flow->row_end.wins[spot - OPEN_ROAD]++;
            else if (roll->turn == flow->last && roll->to == end)
                flow->row_end.repeats[end - spot]++;
            else if (roll->turn != flow->last && spot >= OPEN_ROAD)
                flow->row_end.passes[spot - OPEN_ROAD][roll->to - OPEN_ROAD]++;
        }
    }
}
