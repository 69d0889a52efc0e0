#include "grader/observe/turtles.h"

#include "judge/log/move.h"

#include <math.h>

enum { MAX_TURTLES = 1024, MAX_SIGHTINGS = 100000 };

static void add_sighting(Turtles *turtles, Sighting sighting) {
    if (turtles->count == MAX_SIGHTINGS) return;
    if (turtles->count == turtles->capacity) {
        turtles->capacity = max_int(2 * turtles->capacity, 256);
        turtles->sightings = reallocate(turtles->sightings, (size_t)turtles->capacity, sizeof sighting);
    }
    turtles->sightings[turtles->count++] = sighting;
}

/* Pieces may be drawn a little to one side, so that two on a cell can both be seen. */
static double nearest_cell(const Turtles *turtles, double coordinate) {
    double units = turtles->rubric->cell_units;
    return fabs(coordinate) < CELL_LARGEST ? round(coordinate / units) * units + 0.0 : CELL_LARGEST;
}

void turtles_note_place(Turtles *turtles, const char *message) {
    char *rest = NULL;
    long turtle = strtol(message, &rest, 10);
    double x = strtod(rest, &rest), y = strtod(rest, &rest);
    if (turtle >= 0 && turtle < MAX_TURTLES)
        add_sighting(turtles, (Sighting){(int)turtle, {nearest_cell(turtles, x), nearest_cell(turtles, y)}});
}

/* random() gives a fraction, which a program scales. Any other number that no die could give is no roll. */
void turtles_note_number(Turtles *turtles, const char *message, size_t text_start) {
    char *rest = NULL;
    double number = strtod(message, &rest);
    if (number > 0 && number < 1) number = 1 + floor(number * DIE_FACES);
    bool is_roll = rest != message && cell_is_between(number, 0, DIE_FACES + 1);
    add_sighting(turtles, (Sighting){NO_TURTLE, .number = is_roll ? number : CELL_LEFT_OUT,
                                     .after_question = turtles->asked, .text_start = text_start});
    turtles->asked = false;
    turtles->numbers++;
}

static bool is_at(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

/* A pen may rest on a start too, after drawing it. The piece is the turtle that moves most afterwards. */
static int find_piece(const Turtles *turtles, Point start) {
    int moves[MAX_TURTLES] = {0}, best = NO_TURTLE;
    Point places[MAX_TURTLES] = {{0}};
    for (const Sighting *seen = turtles->sightings; seen < turtles->sightings + turtles->count; seen++) {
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
    int pieces[MAX_PLAYERS];
    Places now, before; /* the second is where they stood at the roll */
    double roll;
    bool rolled, looks_like_a_roll, missed_a_roll;
    unsigned placed; /* the pieces that have reached their starts */
    int last_real;   /* how many rows there are up to the last one in which a piece moved */
} Tracking;

static void add_move(Tracking *tracking, size_t text_end) {
    PlayedGame *played = tracking->played;
    bool displaced = false;
    for (int player = 0; player < MAX_PLAYERS; player++)
        displaced |= !is_at(tracking->now.of[player], tracking->before.of[player]);
    /* A random number before any piece has moved may have been for a colour. */
    if (!displaced && played->count == 0 && !tracking->looks_like_a_roll) return;
    tracking->missed_a_roll |= tracking->roll == CELL_LEFT_OUT;
    PlayedMove *move = &played->moves[played->count];
    *move = (PlayedMove){.key = NO_ACTION, .text_end = text_end};
    for (int column = 0; column < MAX_COLUMNS; column++) move->row.cell[column] = CELL_LEFT_OUT;
    move->row.cell[move_column_of(tracking->game->log, STEP_DIE)] = tracking->roll;
    played->places[played->count++] = tracking->before;
    played->places[played->count] = tracking->now;
    if (displaced) tracking->last_real = played->count;
}

static void track(Tracking *tracking, const Sighting *seen) {
    if (seen->turtle == NO_TURTLE) {
        /* Several numbers in a row, with nothing between them, are a die that tumbles. */
        if (tracking->rolled && (tracking->now.stirred || seen->after_question))
            add_move(tracking, seen->text_start);
        tracking->before = tracking->now;
        tracking->roll = seen->number;
        tracking->rolled = true;
        tracking->looks_like_a_roll =
            seen->after_question && tracking->placed && seen->number != CELL_LEFT_OUT;
        tracking->now.stirred = 0;
        return;
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (tracking->pieces[player] != seen->turtle) continue;
        tracking->placed |= is_at(seen->place, tracking->game->rubric->start_of(player)) ? BIT(player) : 0;
        if (tracking->placed & BIT(player)) tracking->now.of[player] = seen->place;
        tracking->now.stirred |= BIT(player);
    }
}

unsigned turtles_write_game(const Turtles *turtles, const Game *game, size_t printed, PlayedGame *played) {
    Tracking tracking = {game, played};
    unsigned found = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        tracking.now.of[player] = game->rubric->start_of(player);
        tracking.pieces[player] = find_piece(turtles, tracking.now.of[player]);
        for (int other = 0; other < player; other++)
            if (tracking.pieces[other] == tracking.pieces[player]) tracking.pieces[player] = NO_TURTLE;
        if (tracking.pieces[player] != NO_TURTLE) found |= BIT(player);
    }
    played->count = 0;
    played->moves = reallocate(played->moves, (size_t)turtles->numbers + 1, sizeof *played->moves);
    played->places = reallocate(played->places, (size_t)turtles->numbers + 2, sizeof *played->places);
    for (int i = 0; i < turtles->count; i++) track(&tracking, &turtles->sightings[i]);
    if (tracking.rolled) add_move(&tracking, printed);
    /* With no die, a bounce that ends where it began cannot be told from another player's turn. */
    played->count = tracking.missed_a_roll ? 0 : tracking.last_real;
    return found;
}

void turtles_free(Turtles *turtles) {
    free(turtles->sightings);
}
