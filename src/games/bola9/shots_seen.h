/* What many games show of a program's racks and bounces. */
#pragma once

#include "engine/rubric.h"

void shots_gather(const void *prepared, const Row rows[], int count, void *pool);

/* Whether the balls start at random. */
Finding shots_conclude_rack(const void *pool, Text *why);

/* Whether misses end after too few bounces or too many, whichever diagonal each key takes and wherever the
 * pockets are. The assignment's "three bounces" may mean that the ball stops on the third or on the fourth.
 */
Finding shots_conclude_bounces(const void *prepared, const void *pool, Text *why);
