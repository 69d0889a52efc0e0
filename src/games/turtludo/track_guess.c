#include "games/turtludo/track_guess.h"

#include "games/turtludo/columns.h"

enum { CORNERS = 4, FEWEST_BOUNCES = 2 };

typedef struct {
    int total;
    int off[LUDO_MOST_STEPS]; /* each step */
} Bounces;

/* A program may number its start 0 or 1. */
static void count_bounces(const SeenGame *game, Bounces *bounces) {
    double start = game->moves[0].row.cell[POSITION] - game->moves[0].row.cell[DIE], steps[MAX_PLAYERS] = {0};
    if (!cell_is_between(start, 0, 1)) return;
    for (const PlayedMove *move = game->moves; move < game->moves + game->count; move++) {
        const double *cell = move->row.cell;
        if (!cell_is_between(cell[COLUMN_PLAYER] - game->first_player, 0, MAX_PLAYERS - 1)) continue;
        double *step = &steps[(int)cell[COLUMN_PLAYER] - game->first_player], unhindered = *step + cell[DIE];
        *step = cell[POSITION] - start;
        if (unhindered < LUDO_RING || !cell_is_between(unhindered - *step, 1, 2 * DIE_FACES)) continue;
        double turning_point = (unhindered + *step) / 2;
        bounces->total++;
        if (cell_is_between(turning_point, 0, LUDO_MOST_STEPS - 1)) bounces->off[(int)turning_point]++;
    }
}

/* 0 if no step has most of the bounces. */
static int find_goal(const SeenGame games[], int count) {
    Bounces bounces = {0};
    for (const SeenGame *game = games; game < games + count; game++)
        if (game->read_from == READ_FROM_TEXT && game->count > 0) count_bounces(game, &bounces);
    for (int step = 0; step < LUDO_MOST_STEPS; step++)
        if (bounces.off[step] >= FEWEST_BOUNCES && 4 * bounces.off[step] >= 3 * bounces.total) return step;
    return 0;
}

static void lay_track(SeenTrack *track, bool cuts_corners, bool finishes_lap) {
    *track = (SeenTrack){.places = {ludo_place(0, 0)}, .is_in_doubt = true};
    for (int step = 1; step <= LUDO_ARROW_HEAD; step++) {
        LudoPlace place = ludo_place(0, step);
        if (!cuts_corners || abs(place.x) != 1 || abs(place.y) != 1) track->places[++track->steps] = place;
        for (int again = 1; finishes_lap && step == LUDO_RING && again <= LUDO_END_OF_THE_LAP; again++)
            track->places[++track->steps] = ludo_place(0, again);
    }
}

/* The goal is the arrow's head, or the step after it. */
bool track_guess(const SeenGame games[], int count, SeenTrack *track) {
    int goal = find_goal(games, count), head = goal - goal % 2;
    if (head < LUDO_ARROW_HEAD - CORNERS || head == LUDO_ARROW_HEAD ||
        head > LUDO_ARROW_HEAD + LUDO_END_OF_THE_LAP)
        return false;
    lay_track(track, head < LUDO_ARROW_HEAD, head != LUDO_ARROW_HEAD - CORNERS);
    return true;
}
