/* Pours probability into one position and lets it flow, a sixth along each roll, until it has drained into
 * the goals. What reaches a goal is that player's chance, and all that ever moved is the mean length.
 *
 * One array holds it, by turn and then by each player's spot, so the last player's spots form a row. A block
 * is the rows, one for each turn, of one placing of the other players. A roll moves a whole row at once,
 * which suits vector instructions. Pieces go forward, so a sweep in ascending order carries everything to the
 * goals, except what a capture throws back for the next sweep. */
#pragma once

#include "games/turtludo/solve_chain.h"

/* A row is seven vectors of eight floats, and one of four. Every processor adds them in the same order, and
 * so gives the same odds. */
enum { LANES = 8, WIDE_PARTS = 7, ROW = 60 };
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float))));
typedef float HalfLanes __attribute__((vector_size(LANES / 2 * sizeof(float)), aligned(sizeof(float))));
typedef struct {
    Lanes wide[WIDE_PARTS];
    HalfLanes end;
} FlowRow;
_Static_assert((int)ROW >= (int)LUDO_MAX_SPOTS && sizeof(FlowRow) == ROW * sizeof(float),
               "a row is whole vectors");

/* From the spots before this one, every roll simply advances by its face. */
enum { OPEN_ROAD = LUDO_ARROW_HEAD - LUDO_ALIKE_STEPS - DIE_FACES + 1 };

/* A tile is the blocks in which the first two players are each within a range of TILE spots. No roll jumps
 * over a tile. */
enum { TILE = DIE_FACES, TILES = ROW / TILE };

/* The probability that has reached each player's goal, and that which has made a move. */
typedef struct {
    double won[MAX_PLAYERS], moves;
} Drained;

_Static_assert(OPEN_ROAD + LANES == ROW, "the spots past the open road are one vector");

/* How many faces do what, from the last player's spots past the open road. */
typedef struct {
    Lanes passes[LANES]; /* those that pass the turn: by the spot that is left, and then by the spot that is
                            reached */
    float wins[LANES];
    float repeats[DIE_FACES +
                  1]; /* those that reach the last spot and roll again, by how far behind it they start */
} RowEnd;

typedef struct {
    LudoChain chain;
    RowEnd row_end;
    float rolls_on[ROW + LANES]; /* 1 where a 6 captures nobody, and so is rolled on within the block */
    bool six_repeats;
    int last;                /* the player whose spots lie along a row */
    int stride[MAX_PLAYERS]; /* floats from one of a player's spots to the next */
    int turn_stride;
    int spot[MAX_PLAYERS]; /* of the block being visited */
    float *mass, *block;   /* the whole array, and that block's row for the first turn */
    Drained drained;
} Flow;

/* Fills in what follows from `chain` and `last`. */
void ludo_flow_prepare(Flow *flow);

/* Empties each block of one tile, and returns what that has drained. It writes only to the array. */
Drained ludo_flow_through_tile(const Flow *flow, int first, int second);
