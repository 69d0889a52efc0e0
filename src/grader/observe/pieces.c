#include "grader/observe/pieces.h"

#include "judge/log/move.h"

#include <math.h>

enum { MAX_TURTLES = 1024, MAX_SIGHTINGS = 100000 };

static void add_sighting(Pieces *pieces, Sighting sighting) {
    if (pieces->count == MAX_SIGHTINGS) return;
    if (pieces->count == pieces->capacity) {
        pieces->capacity = max_int(2 * pieces->capacity, 256);
        pieces->sightings = reallocate(pieces->sightings, (size_t)pieces->capacity, sizeof sighting);
    }
    pieces->sightings[pieces->count++] = sighting;
}

/* Pieces may be drawn a little to one side, so that two on a cell can both be seen. */
static double nearest_cell(const Pieces *pieces, double coordinate) {
    double units = pieces->rubric->cell_units;
    return fabs(coordinate) < CELL_LARGEST ? round(coordinate / units) * units + 0.0 : CELL_LARGEST;
}

void pieces_note_turtle(Pieces *pieces, const char *message) {
    char *rest = NULL;
    long turtle = strtol(message, &rest, 10);
    double x = strtod(rest, &rest), y = strtod(rest, &rest);
    if (turtle >= 0 && turtle < MAX_TURTLES)
        add_sighting(pieces, (Sighting){(int)turtle, {nearest_cell(pieces, x), nearest_cell(pieces, y)}});
}

/* random() gives a fraction, which a program scales. Any other number that no die could give is no roll. */
void pieces_note_chance(Pieces *pieces, const char *message) {
    char *rest = NULL;
    double number = strtod(message, &rest);
    if (number > 0 && number < 1) number = 1 + floor(number * DIE_FACES);
    bool is_roll = rest != message && cell_is_between(number, 0, DIE_FACES + 1);
    add_sighting(pieces, (Sighting){NO_TURTLE, .number = is_roll ? number : CELL_LEFT_OUT,
                                    .after_question = pieces->asked});
    pieces->asked = false;
    pieces->numbers++;
}

static bool is_at(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

/* A pen may rest on a start too, after drawing it. The piece is the turtle that moves most afterwards. */
static int find_piece(const Pieces *pieces, Point start) {
    int moves[MAX_TURTLES] = {0}, best = NO_TURTLE;
    Point places[MAX_TURTLES] = {{0}};
    for (const Sighting *seen = pieces->sightings; seen < pieces->sightings + pieces->count; seen++) {
        if (seen->turtle == NO_TURTLE) continue;
        int turtle = seen->turtle;
        if (moves[turtle] > 0 && !is_at(places[turtle], seen->place)) moves[turtle]++;
        if (moves[turtle] == 0 && is_at(seen->place, start)) moves[turtle] = 1;
        places[turtle] = seen->place;
        if (moves[turtle] > (best == NO_TURTLE ? 0 : moves[best])) best = turtle;
    }
    return best;
}

typedef struct {
    const Game *game;
    PlayedGame *played;
    int turtles[MAX_PLAYERS];
    Places now, before; /* the second is where they stood at the roll */
    double roll;
    bool rolled, touched, missed_a_roll;
    unsigned placed; /* the pieces that have reached their starts */
    int last_real;   /* how many rows there are up to the last one in which a piece moved */
} Following;

static void add_row(Following *following) {
    PlayedGame *played = following->played;
    bool displaced = false;
    for (int player = 0; player < MAX_PLAYERS; player++)
        displaced |= !is_at(following->now.of[player], following->before.of[player]);
    /* A random number before any piece has moved may have been for a colour. */
    if (!displaced && played->count == 0) return;
    following->missed_a_roll |= following->roll == CELL_LEFT_OUT;
    PlayedRow *row = &played->rows[played->count];
    *row = (PlayedRow){.key = NO_ACTION};
    for (int column = 0; column < MAX_COLUMNS; column++) row->read.row.cell[column] = CELL_LEFT_OUT;
    row->read.row.cell[move_column_of(following->game->log, STEP_DIE)] = following->roll;
    played->places[played->count++] = following->before;
    played->places[played->count] = following->now;
    if (displaced) following->last_real = played->count;
}

static void follow(Following *following, const Sighting *seen) {
    if (seen->turtle == NO_TURTLE) {
        /* Several numbers in a row, with nothing between them, are a die that tumbles. */
        if (following->rolled && (following->touched || seen->after_question)) add_row(following);
        following->before = following->now;
        following->roll = seen->number;
        following->rolled = true;
        following->touched = false;
        return;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (following->turtles[player] != seen->turtle) continue;
        following->placed |= is_at(seen->place, following->game->rubric->start_of(player)) ? BIT(player) : 0;
        if (following->placed & BIT(player)) following->now.of[player] = seen->place;
        following->touched = true;
    }
}

unsigned pieces_write_game(const Pieces *pieces, const Game *game, PlayedGame *played) {
    Following following = {game, played};
    unsigned found = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        following.now.of[player] = game->rubric->start_of(player);
        following.turtles[player] = find_piece(pieces, following.now.of[player]);
        for (int other = 0; other < player; other++)
            if (following.turtles[other] == following.turtles[player]) following.turtles[player] = NO_TURTLE;
        if (following.turtles[player] != NO_TURTLE) found |= BIT(player);
    }
    played->count = 0;
    played->rows = reallocate(played->rows, (size_t)pieces->numbers + 1, sizeof *played->rows);
    played->places = allocate((size_t)pieces->numbers + 2, sizeof *played->places);
    for (int i = 0; i < pieces->count; i++) follow(&following, &pieces->sightings[i]);
    if (following.rolled) add_row(&following);
    /* With no die, a bounce that ends where it began cannot be told from another player's turn. */
    played->count = played->moves = following.missed_a_roll ? 0 : following.last_real;
    return found;
}

void pieces_free(Pieces *pieces) {
    free(pieces->sightings);
}
