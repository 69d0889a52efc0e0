#include "grader/observe/pieces.h"

#include <math.h>

/* In cells: how far from its start a piece may wait, and how far if it is merely drawn to one side. */
static const double FURTHEST_HOME = 2.5, FURTHEST_OFFSET = 0.75;

enum { STEPS_KEPT = 24, A_PLAYER_MOVING = 1000 };

/* One thing's moves in play, which is after a random number that was asked for. */
typedef struct {
    bool is_seen;
    ThingRank rank;
    Point home, place;
    int moves;
    Point steps[STEPS_KEPT]; /* the first few places that it went to */
} Trail;

static double distance(Point a, Point b) {
    return fmax(fabs(a.x - b.x), fabs(a.y - b.y));
}

static void extend(Trail *trail, Point place, ThingRank rank, int rolls) {
    bool has_moved = trail->is_seen && rolls > 0 && distance(trail->place, place) > 1e-2;
    if (has_moved && trail->moves < STEPS_KEPT) trail->steps[trail->moves] = place;
    trail->moves += has_moved;
    if (trail->moves == 0) trail->home = place;
    trail->is_seen = true;
    trail->place = place;
    trail->rank = rank;
}

/* Numbers drawn before the pieces are set out, as for a colour, begin no move. So the count may skip some. */
static void follow_trails(const Canvas *canvas, Point centre, int rolls_skipped, Trail trails[]) {
    memset(trails, 0, (size_t)canvas->things * sizeof *trails);
    int rolls = -rolls_skipped;
    for (const Sighting *seen = canvas->sightings; seen < canvas->sightings + canvas->count; seen++) {
        if (seen->thing >= 0)
            extend(&trails[seen->thing], (Point){seen->place.x - centre.x, seen->place.y - centre.y},
                   seen->rank, rolls);
        else if (seen->thing == NO_THING)
            rolls += seen->after_question || rolls > 0;
    }
}

static Point start_on_canvas(const CanvasWatching *watching, int player, double cell) {
    Point start = watching->start_of(player);
    return (Point){start.x * cell / watching->cell_units, start.y * cell / watching->cell_units};
}

/* The other starts are this one, turned about the centre. */
static bool visits_another_start(const Trail *trail, Point start, double cell) {
    for (int turn = 1; turn < MAX_PLAYERS; turn++) {
        start = (Point){-start.y, start.x};
        for (const Point *step = trail->steps; step < trail->steps + min_int(trail->moves, STEPS_KEPT);
             step++)
            if (distance(*step, start) <= FURTHEST_OFFSET * cell) return true;
    }
    return false;
}

/* A pen that draws every piece leaps from one to another. */
static int merit_of(const Trail *trail, Point start, double cell) {
    if (!trail->is_seen || distance(trail->home, start) > FURTHEST_HOME * cell) return 0;
    bool is_on_start = distance(trail->home, start) <= FURTHEST_OFFSET * cell;
    int steps = 0, leaps = 0;
    Point last = trail->home;
    for (const Point *step = trail->steps; step < trail->steps + min_int(trail->moves, STEPS_KEPT); step++) {
        double cells = distance(last, *step) / cell;
        bool goes_home = distance(*step, trail->home) < cell / 2;
        steps += cells > 0.5;
        leaps += cells > DIE_FACES + 1.5 && !goes_home;
        last = *step;
    }
    if (leaps > 0 && trail->rank != SHOWN_TURTLE) steps = 4 * leaps > steps ? -1 : 1;
    if (steps < 0) return 0;
    if (!is_on_start && steps < 3) return 0;
    /* A pointer to whose turn it is goes from start to start. */
    int travel = visits_another_start(trail, start, cell) ? 1 : steps + 2 * is_on_start * (steps > 0);
    return 1 + (int)trail->rank + RANKS * is_on_start + 2 * RANKS * travel;
}

/* Returns how well that size of cell explains the canvas. */
static int assign(const Canvas *canvas, const CanvasWatching *watching, const Trail trails[],
                  Pieces *pieces) {
    int total = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        Point start = start_on_canvas(watching, player, pieces->cell);
        Piece *piece = &pieces->of[player];
        *piece = (Piece){NO_THING};
        int best = 0;
        for (int thing = 0; thing < canvas->things; thing++) {
            int merit = merit_of(&trails[thing], start, pieces->cell);
            if (merit <= best) continue;
            best = merit;
            *piece = (Piece){thing, trails[thing].home};
        }
        if (best == 0 || distance(piece->home, start) > FURTHEST_OFFSET * pieces->cell) continue;
        piece->offset = (Point){piece->home.x - start.x, piece->home.y - start.y};
        total += best + A_PLAYER_MOVING * (trails[piece->thing].moves > 0);
    }
    return total;
}

/* remainder() would do, but is many times slower, and this runs at every move. */
static double off_the_grid(double length, double cell) {
    return fabs(length - cell * rint(length / cell));
}

static double misfit_of(const Trail *trail, double cell) {
    double misfit = 0;
    for (const Point *step = trail->steps; step < trail->steps + min_int(trail->moves, STEPS_KEPT); step++)
        misfit += off_the_grid(step->x - trail->home.x, cell) + off_the_grid(step->y - trail->home.y, cell);
    return misfit / cell;
}

/* If this thing is a piece, its home gives the size roughly, and its steps give it exactly. */
static double cell_suggested_by(const Trail *trail, const CanvasWatching *watching) {
    enum { SMALLEST_WHOLE = 8 };
    Point start = watching->start_of(0);
    double rough = distance(trail->home, (Point){0}) / distance(start, (Point){0}) * watching->cell_units;
    if (rough < SMALLEST_WHOLE || rough > 1000) return rough;
    double best = round(rough), least = misfit_of(trail, best);
    for (int cell = (int)(0.88 * rough); cell <= (int)(1.12 * rough) + 1 && least > 1e-6; cell++) {
        double misfit = misfit_of(trail, cell);
        if (misfit >= least - 1e-6) continue;
        least = misfit;
        best = cell;
    }
    return misfit_of(trail, rough) < least ? rough : best;
}

static void try_cell(const Canvas *canvas, const CanvasWatching *watching, const Trail trails[], double cell,
                     Pieces *best, int *most) {
    Pieces pieces = {cell};
    int merit = cell > 0 ? assign(canvas, watching, trails, &pieces) : 0;
    if (merit <= *most) return;
    *most = merit;
    *best = pieces;
}

/* Sizes that are nearly the same find the same pieces. The true one is that which fits all their steps best.
 */
static double refine_cell(const Pieces *pieces, const CanvasWatching *watching, const Trail trails[]) {
    double best = pieces->cell, least = INFINITY;
    for (int source = -1; source < MAX_PLAYERS; source++) {
        int thing = source < 0 ? NO_THING : pieces->of[source].thing;
        if (source >= 0 && (thing == NO_THING || trails[thing].moves == 0)) continue;
        double cell = source < 0 ? pieces->cell : cell_suggested_by(&trails[thing], watching), misfit = 0;
        for (const Piece *piece = pieces->of; piece < pieces->of + MAX_PLAYERS; piece++)
            if (piece->thing != NO_THING) misfit += misfit_of(&trails[piece->thing], cell);
        if (misfit < 0.8 * least - 1e-6) best = cell;
        least = fmin(least, misfit);
    }
    return best;
}

/* Returns how well they explain the canvas. */
static int find_around(const Canvas *canvas, const CanvasWatching *watching, Point centre, Trail trails[],
                       Pieces *best) {
    enum { MOST_SKIPPED = 2, MOST_TRIED = 12 };
    *best = (Pieces){watching->cell_units, {{NO_THING}, {NO_THING}, {NO_THING}, {NO_THING}}};
    int most = 0;
    for (int skipped = 0; skipped <= MOST_SKIPPED && most < A_PLAYER_MOVING; skipped++) {
        follow_trails(canvas, centre, skipped, trails);
        int before = most;
        try_cell(canvas, watching, trails, watching->cell_units, best, &most);
        for (int thing = 0, tried = 0; thing < canvas->things && tried < MOST_TRIED; thing++) {
            if (trails[thing].moves == 0) continue;
            tried++;
            try_cell(canvas, watching, trails, cell_suggested_by(&trails[thing], watching), best, &most);
        }
        if (most > before)
            try_cell(canvas, watching, trails, refine_cell(best, watching, trails), best, &(int){0});
    }
    for (Piece *piece = best->of; piece < best->of + MAX_PLAYERS; piece++) {
        piece->home = (Point){piece->home.x + centre.x, piece->home.y + centre.y};
        piece->offset = (Point){piece->offset.x + centre.x, piece->offset.y + centre.y};
    }
    return most;
}

/* The first two players start opposite each other. False unless two turtles have moved. */
static bool find_middle(const Canvas *canvas, Trail trails[], Point *middle) {
    follow_trails(canvas, (Point){0}, 0, trails);
    *middle = (Point){0};
    for (int thing = 0, found = 0; thing < canvas->things; thing++) {
        if (trails[thing].moves == 0 || trails[thing].rank != SHOWN_TURTLE) continue;
        *middle = (Point){middle->x + trails[thing].home.x / 2, middle->y + trails[thing].home.y / 2};
        if (++found == 2) return true;
    }
    return false;
}

/* A board may have its corner at the canvas's origin, and not its centre. */
Pieces pieces_find(const Canvas *canvas, const CanvasWatching *watching) {
    Trail *trails = allocate((size_t)canvas->things, sizeof *trails);
    Pieces best, moved;
    Point middle;
    int movers = find_around(canvas, watching, (Point){0}, trails, &best) / A_PLAYER_MOVING;
    if (movers < 2 && find_middle(canvas, trails, &middle)) {
        if (find_around(canvas, watching, middle, trails, &moved) >= 2 * A_PLAYER_MOVING)
            best = moved;
        else if (best.of[0].thing == NO_THING && best.of[1].thing == NO_THING)
            best.of[2].thing = best.of[3].thing = NO_THING;
    }
    free(trails);
    return best;
}

Point pieces_place(const Pieces *pieces, const CanvasWatching *watching, int player, Point seen) {
    Point offset = pieces->of[player].offset,
          cells = {(seen.x - offset.x) / pieces->cell, (seen.y - offset.y) / pieces->cell};
    int most_cells = CELL_LARGEST / watching->cell_units;
    if (!(fabs(cells.x) + fabs(cells.y) < most_cells)) return (Point){CELL_LARGEST, CELL_LARGEST};
    return (Point){round(cells.x) * watching->cell_units + 0.0, round(cells.y) * watching->cell_units + 0.0};
}
