/* The track on a student's canvas. The assignment's picture is lost, so a program may cut the inner corners,
 * or finish its lap before it turns into the arrow. Its own track is learnt from where most of its pieces
 * stand after so many steps, and the rules take that as given if it is a reasonable one. */
#pragma once

#include "engine/rubric.h"

Point track_start_of(int player);
int track_step_at(int player, Point place);

bool track_fit(const SeenGame games[], int count, GivenBoard *board, int meaning[MAX_CHOICES]);
void track_use(void *prepared, const GivenBoard *board);

/* Whether each piece begins on its start. */
void track_gather(const void *prepared, const SeenGame *game, const Row rows[], void *pool);
Finding track_conclude(const void *prepared, const void *pool, Text *why);

/* Whether captured pieces are drawn on their starts. */
Finding track_conclude_captures(const void *pool, Text *why);
