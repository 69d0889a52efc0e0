/* The track of a program that prints only how many steps each piece has gone.
 *
 * The assignment's picture is lost. So a track may cut the cross's inner corners, and may finish the lap
 * before it turns onto the arrow. Each of those has a length of its own, which the goal shows.
 */
#pragma once

#include "engine/seen.h"
#include "games/turtludo/turtludo.h"

/* Red's way, up to the arrow's head. With no steps, it is not known, and the usual one is taken. */
typedef struct {
    int steps;
    LudoPlace places[LUDO_MOST_STEPS];
    bool is_in_doubt; /* it goes round, but not along the cross's edge; or not all of it was seen */
} SeenTrack;

/* Returns false unless the games have the length of one of those tracks. */
bool track_guess(const SeenGame games[], int count, SeenTrack *track);
