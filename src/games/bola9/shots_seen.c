#include "games/bola9/shots_seen.h"

#include "games/bola9/bola9.h"
#include "games/bola9/columns.h"

/* The assignment's three bounces may be read as rolling on until the fourth cushion. */
enum { ASSIGNED_BOUNCES = 3, MOST_BOUNCES = 9, MISSES_SAMPLED = 400 };

typedef struct {
    int starts[BOLA_BALLS], repeats[BOLA_BALLS][2]; /* of each ball's first x and y in the game before */
    double last_start[BOLA_BALLS][2];
    int misses, ending_on[MOST_BOUNCES + 1];
} ShotCounts;

_Static_assert(sizeof(ShotCounts) <= sizeof(Pool), "the pool is too small");

static bool is_on_table(double x, double y) {
    return cell_is_between(x, 0, BOLA_WIDTH - 1) && cell_is_between(y, 0, BOLA_HEIGHT - 1);
}

/* A program may stop on the cushion, or a cell after it. */
static void count_bounces(ShotCounts *shots, const double *cell) {
    static const BolaRules no_pockets = {.bounces = MOST_BOUNCES};
    const BolaState shot = {.at = bola_cell((int)cell[FROM_X], (int)cell[FROM_Y])};
    unsigned fitting = 0;
    for (int direction = 0; direction < BOLA_DIRECTIONS; direction++) {
        Events path = {0};
        bola_trace_shot(&no_pockets, &shot, direction, &path);
        for (int i = 0; i < path.count; i++) {
            int across = abs(bola_x(path.list[i].to) - (int)cell[X]);
            int down = abs(bola_y(path.list[i].to) - (int)cell[Y]);
            if (across <= 1 && down <= 1) fitting |= BIT(i + 1);
        }
    }
    shots->misses++;
    for (int bounces = 1; bounces <= MOST_BOUNCES; bounces++)
        shots->ending_on[bounces] += (fitting & BIT(bounces)) != 0;
}

void shots_gather(const void *prepared, const Row rows[], int count, void *pool) {
    (void)prepared;
    ShotCounts *shots = pool;
    unsigned balls_seen = 0;
    for (const Row *row = rows; row < rows + count; row++) {
        const double *cell = row->cell;
        if (!cell_is_between(cell[BALL], 1, BOLA_BALLS) || !is_on_table(cell[FROM_X], cell[FROM_Y])) continue;
        if (cell[POCKETED] == 0 && is_on_table(cell[X], cell[Y]) && shots->misses < MISSES_SAMPLED)
            count_bounces(shots, cell);
        int ball = (int)cell[BALL] - 1;
        if (balls_seen & BIT(ball)) continue;
        balls_seen |= BIT(ball);
        for (int axis = 0; axis < 2; axis++) {
            shots->repeats[ball][axis] +=
                shots->starts[ball] > 0 && shots->last_start[ball][axis] == cell[FROM_X + axis];
            shots->last_start[ball][axis] = cell[FROM_X + axis];
        }
        shots->starts[ball]++;
    }
}

Finding shots_conclude_rack(const void *pool, Text *why) {
    /* Even y has 18 values, so that many repeats come by chance less than once in a thousand million. */
    enum { ENOUGH_GAMES = 10 };
    const ShotCounts *shots = pool;
    for (int ball = 0; ball < BOLA_BALLS; ball++) {
        int most = max_int(shots->repeats[ball][0], shots->repeats[ball][1]);
        if (shots->starts[ball] < ENOUGH_GAMES || most < shots->starts[ball] - 1) continue;
        say(why, "In all %d games, ball %d started at the same %s. It must start on a random cell.",
            shots->starts[ball], ball + 1, most == shots->repeats[ball][0] ? "x" : "y");
        return FINDING_REPEATS;
    }
    if (shots->starts[0] >= ENOUGH_GAMES) return FINDING_HOLDS;
    say(why, "Too few games were played.");
    return FINDING_WANTS_MORE;
}

Finding shots_conclude_bounces(const void *prepared, const void *pool, Text *why) {
    const BolaRules *rules = prepared;
    const ShotCounts *shots = pool;
    int likeliest = rules->bounces;
    for (int bounces = 1; bounces <= MOST_BOUNCES; bounces++)
        if (shots->ending_on[bounces] > shots->ending_on[likeliest]) likeliest = bounces;
    bool is_plain =
        shots->misses >= MISSES_SAMPLED / 2 && 10 * shots->ending_on[likeliest] >= 7 * shots->misses;
    int asked = rules->bounces == ASSIGNED_BOUNCES + 1 ? ASSIGNED_BOUNCES : rules->bounces;
    bool is_allowed = likeliest == asked || likeliest == asked + 1;
    if (!is_plain || is_allowed) return FINDING_HOLDS;
    say(why, "Of %d missed shots, %d ended on bounce %d. A ball must stop on bounce %d.", shots->misses,
        shots->ending_on[likeliest], likeliest, asked);
    return FINDING_FAILS;
}
