/* How far a program has been taken on its rubric's Tour. Start it as {0}. */
#pragma once

#include "engine/rubric.h"

typedef struct {
    int finished; /* whole tours */
    int games;    /* of the present one */
    Pool visited;
} Touring;

/* `tour` may be NULL. `failed` has the criteria that have. */
bool touring_is_due(const Touring *touring, const Tour *tour, unsigned failed, bool has_doubts);

/* Call it after each game of a tour, with that game's rules. Returns whether the tour is over. */
bool touring_note_game(Touring *touring, const Tour *tour, const void *rules);
