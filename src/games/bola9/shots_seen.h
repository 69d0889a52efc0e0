/* What many games show of a program's racks and bounces. One game cannot show that a rack is random, so each
 * game's rows are added to the counts in a pool. The conclusions read only that pool. */
#pragma once

#include "engine/rubric.h"

void shots_gather(const void *prepared, const SeenGame *game, const Row rows[], void *pool);

typedef struct {
    int shots, moving, drops;
    int from_the_open,
        straight;    /* misses that began off the cushions, and those that kept their row or column */
    int undue_drops; /* whose animation ended far from every pocket */
    int named;       /* the shots whose player was shown */
    int ending_early,
        reaching_last; /* games that stop with only the last ball left, and those in which it is shot */
    int ignored[MAX_CHOICES], obeyed[MAX_CHOICES]; /* presses of each key */
} ShotTotals;

const ShotTotals *shots_totals(const void *pool);

/* Whether the balls start at random. */
Finding shots_conclude_rack(const void *pool, Text *why);

/* Whether misses end after too few bounces or too many, whichever diagonal each key takes and wherever the
 * pockets are. The assignment's "three bounces" may mean that the ball stops on the third or on the fourth.
 */
Finding shots_conclude_bounces(const void *prepared, const void *pool, Text *why);

/* The assignment's "balls not pocketed" may be a player's missed shots, the balls that they missed, those
 * that they did not pocket, or those that are left. */
bool shots_are_failures(const Row rows[], int count, const double failures[2]);
