#include "games/bola9/table_seen.h"

#include "games/bola9/columns.h"

#include <limits.h>

void seen_table_use(void *prepared, const GivenBoard *board) {
    ((BolaRules *)prepared)->given = &((const SeenTable *)board->bytes)->given;
}

Spot seen_end_of_way(const PlayedMove *move) {
    enum { UNSEEN_STEPS = 3 };
    Spot rest = {(int)move->row.cell[X], (int)move->row.cell[Y]};
    return move->was_followed && spot_distance(move->last_seen, rest) > UNSEEN_STEPS ? move->last_seen : rest;
}

Spot seen_table_cell(const SeenTable *table, Spot seen) {
    return (Spot){clamp_int(seen.x - table->corner.x, 0, table->bare.width - 1),
                  clamp_int(seen.y - table->corner.y, 0, table->bare.height - 1)};
}

int seen_table_nearest_pocket(const SeenTable *table, Spot cell, int *distance) {
    int nearest = NO_POCKET;
    *distance = INT_MAX;
    for (const Hole *hole = table->holes; hole < table->holes + table->hole_count; hole++) {
        if (spot_distance(hole->at, cell) >= *distance) continue;
        *distance = spot_distance(hole->at, cell);
        nearest = hole->pocket;
    }
    return nearest;
}

bool seen_table_is_far_from_pockets(const SeenTable *table, const PlayedMove *move) {
    int distance = 0;
    seen_table_nearest_pocket(table, seen_table_cell(table, move->last_seen), &distance);
    return move->was_followed && distance > POCKET_REACH;
}

/* A few votes may be wrong, since different paths cross. */
static bool may_go(const int votes[2], int step) {
    enum { FEWEST_VOTES = 2 };
    int own = votes[step > 0], other = votes[step < 0];
    return other < FEWEST_VOTES || 6 * own > other;
}

unsigned seen_table_directions(const SeenTable *table, int press) {
    unsigned directions = 0;
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++)
        if (press == NO_ACTION || (may_go(table->keys[press].along[0], bola_dx(direction)) &&
                                   may_go(table->keys[press].along[1], bola_dy(direction))))
            directions |= BIT(direction);
    return directions;
}

static Spot spot_of(int cell) {
    return (Spot){cell % BOLA_WIDEST, cell / BOLA_WIDEST};
}

Roll roll_of(const BolaGivenTable *bare, Spot from, int direction, int stretches) {
    Events path;
    path.count = 0;
    bola_trace_given(bare, from.y * BOLA_WIDEST + from.x, direction, min_int(stretches, ROLL_STRETCHES),
                     &path);
    Roll roll = {{{0}}};
    for (int i = 0; i < path.count; i++) {
        roll.from[i] = spot_of(path.list[i].from);
        roll.to[i] = spot_of(path.list[i].to);
    }
    return roll;
}

/* The nearest of its cells is about midway between the one in the cell's column and the one in its row. */
int roll_distance(const Roll *roll, int stretch, Spot cell) {
    Spot from = roll->from[stretch], to = roll->to[stretch];
    int dx = sign_of(to.x - from.x), dy = sign_of(to.y - from.y);
    int steps = clamp_int(((cell.x - from.x) * dx + (cell.y - from.y) * dy) / 2, 0, spot_distance(from, to));
    return spot_distance(cell, (Spot){from.x + steps * dx, from.y + steps * dy});
}

Approach roll_approach(const Roll *roll, const SeenTable *table, int stretches) {
    Approach nearest = {NO_POCKET, INT_MAX, 0};
    for (int stretch = 0; stretch < min_int(stretches, ROLL_STRETCHES); stretch++) {
        for (const Hole *hole = table->holes; hole < table->holes + table->hole_count; hole++) {
            int distance = roll_distance(roll, stretch, hole->at);
            nearest.is_ambiguous |= distance == nearest.distance && hole->pocket != nearest.pocket &&
                                    stretch < table->stretches + roll_is_into_cushion(roll);
            if (distance < nearest.distance) nearest = (Approach){hole->pocket, distance, stretch};
        }
    }
    return nearest;
}

Approach roll_approach_of_drop(const Roll *roll, const SeenTable *table, int stretches,
                               const PlayedMove *move) {
    Approach approach = roll_approach(roll, table, stretches);
    if (!move->was_followed) return approach;
    int distance = 0,
        pocket = seen_table_nearest_pocket(table, seen_table_cell(table, move->last_seen), &distance);
    if (distance <= POCKET_REACH) approach.is_ambiguous = pocket != approach.pocket;
    return approach;
}
