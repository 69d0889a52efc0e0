#include "grader/observe/canvas_doubts.h"

/* Pieces are seen only between moves. So if they are put away or lined up straight after the last, it is
 * lost. */
static bool is_tidied_at_the_end(const CanvasWatching *watching, const PlayedGame *played) {
    enum { SHORTEST_GAME = 10, LATE = 44 };
    if (played->count < SHORTEST_GAME) return false;
    const Places *after = &played->places[played->count], *before = after - 1;
    int travellers = 0, at_home = 0;
    bool late_one_went_home = false;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        bool is_home = point_equal(after->of[player], watching->start_of(player));
        travellers += !is_home && !point_equal(after->of[player], before->of[player]);
        at_home += is_home;
        late_one_went_home |= is_home && watching->step_at(player, before->of[player]) >= LATE;
    }
    return travellers > 1 || (at_home == MAX_PLAYERS && late_one_went_home);
}

static bool is_a_home(const Pieces *pieces, Point place) {
    for (const Piece *piece = pieces->of; piece < pieces->of + MAX_PLAYERS; piece++)
        if (piece->thing != NO_THING && point_equal(place, piece->home)) return true;
    return false;
}

/* A captured piece may be replaced by a new turtle, and only one of the two is followed. */
static bool has_piece_made_anew(const Canvas *canvas, const Pieces *pieces, const PlayedGame *played) {
    bool is_known[MAX_CANVAS_THINGS] = {0};
    int numbers = 0, first_move = played->moves[0].moment,
        last_move = played->moves[played->count - 1].moment;
    for (const Sighting *seen = canvas->sightings;
         seen < canvas->sightings + canvas->count && numbers < last_move; seen++) {
        numbers += seen->thing == NO_THING;
        if (seen->thing < 0 || is_known[seen->thing]) continue;
        is_known[seen->thing] = true;
        if (numbers > first_move && seen->rank == SHOWN_TURTLE && is_a_home(pieces, seen->place)) return true;
    }
    return false;
}

bool canvas_is_doubtful(const Canvas *canvas, const CanvasWatching *watching, const Pieces *pieces,
                        const PlayedGame *played) {
    return played->count > 0 &&
           (is_tidied_at_the_end(watching, played) || has_piece_made_anew(canvas, pieces, played));
}
