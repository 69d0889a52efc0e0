/* A student's own table, as their screen shows it, and the way of a ball across it.
 *
 * What is drawn does not say all. A ball may turn on the frame, beside it or a cell before it, and a pocket
 * may take the balls that only come near. table_fit.h finds those things out from the shots. Cells here count
 * from the corner of the area over which a ball rolls. */
#pragma once

#include "engine/seen.h"
#include "engine/watching.h"
#include "games/bola9/bola9.h"

enum { SEEN_POCKETS = 6, NO_POCKET = -1, MAX_HOLES = 128 };

/* The assignment's three bounces may be read as rolling on until the fourth cushion. */
enum { ASSIGNED_BOUNCES = 3 };

/* A ball that drops this near to a drawn pocket has dropped into it. */
enum { POCKET_REACH = 3 };

/* A cell of a pocket. Those are numbered along the top from the left, and then along the bottom. */
typedef struct {
    Spot at;
    int pocket;
} Hole;

/* How often a key was seen to send the ball each way along each axis: first back, and then forward. */
typedef struct {
    int along[2][2];
    int watched[2][2]; /* the same, of the shots whose first step was seen */
    int choice;        /* that it stands for, or NO_ACTION */
} KeyVotes;

typedef struct {
    BolaGivenTable given; /* it is the first member, so that the rules' pointer leads here */
    BolaGivenTable bare;  /* the same with no pockets */
    Spot corner;          /* among the cells inside the frame */
    Spot drawn_size;
    bool never_misses; /* nearly every ball was seen to roll on until it met a pocket */
    int early_stops,
        late_stops; /* plain misses that ended on the assignment's last bounce, and on the next */
    int stretches;  /* that a ball rolls when it misses */
    int hole_count;
    Hole holes[MAX_HOLES];
    unsigned pockets, dead_pockets; /* the second never take a ball */
    KeyVotes keys[MAX_CHOICES];
} SeenTable;

_Static_assert(sizeof(SeenTable) <= sizeof(GivenBoard), "the board is too small");

void seen_table_use(void *prepared, const GivenBoard *board);

static inline const SeenTable *seen_table_of(const BolaRules *rules) {
    return (const SeenTable *)rules->given;
}

/* Where a missed ball's way ended, inside the frame. Its animation shows that, if the program then puts it
 * somewhere else. */
Spot seen_end_of_way(const PlayedMove *move);

/* The nearest cell to one that was seen inside the frame. */
Spot seen_table_cell(const SeenTable *table, Spot seen);

/* The pocket that is nearest to a cell, or NO_POCKET if there is none at all. */
int seen_table_nearest_pocket(const SeenTable *table, Spot cell, int *distance);

/* Whether a ball's animation was seen to end so. */
bool seen_table_is_far_from_pockets(const SeenTable *table, const PlayedMove *move);

/* The directions in which a key may send a ball, as a set. All, for NO_ACTION. */
unsigned seen_table_directions(const SeenTable *table, int press);

enum { ROLL_STRETCHES = 11 };

/* The way of a ball that neither drops nor stops. Stretch i leads to bounce i + 1. */
typedef struct {
    Spot from[ROLL_STRETCHES], to[ROLL_STRETCHES];
} Roll;

Roll roll_of(const BolaGivenTable *bare, Spot from, int direction, int stretches);

/* How far a cell is from one of its stretches. */
int roll_distance(const Roll *roll, int stretch, Spot cell);

/* So near that a program may count one bounce there, or two. */
static inline bool is_by_corner(const BolaGivenTable *table, Spot cell, int reach) {
    return min_int(cell.x, table->width - 1 - cell.x) <= reach &&
           min_int(cell.y, table->height - 1 - cell.y) <= reach;
}

static inline bool roll_is_into_cushion(const Roll *roll) {
    return spot_equal(roll->from[0], roll->to[0]);
}

/* The pocket that its first stretches come nearest to, and the stretch that does. */
typedef struct {
    int pocket, distance, stretch;
    bool is_ambiguous; /* it comes as near to another pocket later, so a drop may have been in either */
} Approach;

Approach roll_approach(const Roll *roll, const SeenTable *table, int stretches);

/* The same for a shot that ended in a drop. Where its animation ended settles which pocket took it. */
Approach roll_approach_of_drop(const Roll *roll, const SeenTable *table, int stretches,
                               const PlayedMove *move);
