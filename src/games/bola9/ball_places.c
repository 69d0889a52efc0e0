#include "games/bola9/ball_places.h"

#include <math.h>

enum { AIM_DISTANCE = 48, CLEARANCE = 3, LARGEST_RADIUS = 26, RING_GAP = 4, RINGS = 60, PLACES_A_RING = 16 };

double bola_legible_radius(const Frame *frame, double radius) {
    return fmax(radius, fmin(0.72 * frame->least_type, LARGEST_RADIUS));
}

Pose bola_aim(const PoolTable *table, Point ball, int direction) {
    Point from = bola_point(table, 0, 0);
    Point to = bola_point(table, bola_dx(direction), bola_dy(direction));
    double angle = atan2(to.y - from.y, to.x - from.x);
    return (Pose){pose_point((Pose){ball, AIM_DISTANCE, angle}, 1, 0), BOLA_AIM_SIZE / 4.0, angle};
}

static double distance_to(Box box, Point point) {
    return point_distance(point, box_nearest(box, point));
}

typedef struct {
    Box cells; /* a ball must stay inside this */
    Box boxes[BOLA_POCKETS + BOLA_DIRECTIONS];
    int box_count;
    const BallPlace *first, *end; /* the balls that have been placed */
} Obstacles;

static bool is_clear(const Obstacles *obstacles, Point at, double radius) {
    if (distance_to(obstacles->cells, at) > 0) return false;
    for (int i = 0; i < obstacles->box_count; i++)
        if (distance_to(obstacles->boxes[i], at) < radius + CLEARANCE) return false;
    for (const BallPlace *other = obstacles->first; other < obstacles->end; other++)
        if (point_distance(at, other->centre) < radius + other->radius + CLEARANCE) return false;
    return true;
}

static Point nearest_clear(const Obstacles *obstacles, Point cell, double radius) {
    for (int ring = 0; ring < RINGS; ring++)
        for (int way = 0; way < PLACES_A_RING; way++) {
            Point at = pose_point((Pose){cell, ring * RING_GAP, 2 * M_PI * way / PLACES_A_RING}, 1, 0);
            if (is_clear(obstacles, at, radius)) return at;
        }
    return cell;
}

void bola_place_balls(const PoolTable *table, const Frame *frame, BallPlace places[BOLA_BALLS]) {
    const BolaState *state = frame_state(frame);
    Obstacles obstacles = {.cells = table->cells, .box_count = BOLA_POCKETS, .first = &places[state->ball]};
    bola_mouths(table, frame->rules, obstacles.boxes);
    double in_play = table->upright ? 25 : 16;
    double waiting = table->upright ? 17 : 14;
    for (int ball = state->ball; ball < BOLA_BALLS; ball++) {
        int cell = ball == state->ball ? state->at : state->rack[ball];
        BallPlace *place = &places[ball];
        obstacles.end = place;
        place->cell = bola_cell_point(table, cell);
        place->radius = bola_legible_radius(frame, ball == state->ball ? in_play : waiting);
        place->centre = nearest_clear(&obstacles, place->cell, place->radius);
        if (ball > state->ball || frame->still) continue;
        for (int direction = 0; direction < BOLA_DIRECTIONS; direction++)
            obstacles.boxes[obstacles.box_count++] =
                box_around(bola_aim(table, place->centre, direction).centre, BOLA_AIM_SIZE, BOLA_AIM_SIZE);
    }
}
