#include "games/turtludo/track_guess.h"

#include "games/turtludo/columns.h"

enum { CORNERS = 4, FEWEST_VOTES = 2 };

typedef struct {
    int total;
    int for_step[LUDO_MOST_STEPS];
} GoalVotes;

static void vote(GoalVotes *votes, double step) {
    votes->total++;
    if (cell_is_between(step, 0, LUDO_MOST_STEPS - 1)) votes->for_step[(int)step]++;
}

/* 0 if no step has most of the votes. */
static int most_voted(const GoalVotes *votes) {
    for (int step = 0; step < LUDO_MOST_STEPS; step++)
        if (votes->for_step[step] >= FEWEST_VOTES && 4 * votes->for_step[step] >= 3 * votes->total)
            return step;
    return 0;
}

/* A program may number its start 0 or 1. */
static void count_game(const SeenGame *game, GoalVotes *bounces, GoalVotes *ends) {
    double start = game->moves[0].row.cell[POSITION] - game->moves[0].row.cell[DIE], steps[MAX_PLAYERS] = {0};
    if (!cell_is_between(start, 0, 1)) return;
    for (int i = 0; i < game->count; i++) {
        const double *cell = game->moves[i].row.cell;
        if (!cell_is_between(cell[COLUMN_PLAYER] - game->first_player, 0, MAX_PLAYERS - 1)) continue;
        double *step = &steps[(int)cell[COLUMN_PLAYER] - game->first_player], unhindered = *step + cell[DIE];
        *step = cell[POSITION] - start;
        if (unhindered < LUDO_RING) continue;
        if (cell_is_between(unhindered - *step, 1, 2 * DIE_FACES)) vote(bounces, (unhindered + *step) / 2);
        if (i == game->count - 1 && *step == unhindered) vote(ends, *step);
    }
}

/* Bounces tell it best, since a game's last move may be lost while its end is not known. 0 if nothing does.
 */
static int find_goal(const SeenGame games[], int count) {
    GoalVotes bounces = {0}, ends = {0};
    for (const SeenGame *game = games; game < games + count; game++)
        if (game->read_from == READ_FROM_TEXT && game->count > 0) count_game(game, &bounces, &ends);
    return most_voted(&bounces) ? most_voted(&bounces) : most_voted(&ends);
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
