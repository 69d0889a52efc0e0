/* The part of Bola 9's rubric that judges a ball's path on a student's own table.
 *
 * The assignment asks only for diagonals, three bounces and six pockets. So a shot is right if the ball ends
 * about where such a path does, and its faults are loose ones: they count only if they are frequent. */
#pragma once

#include "games/bola9/rubric_parts.h"
#include "games/bola9/table_seen.h"

void given_lay_out(const void *prepared, const SeenLayout *layout, void *position);

/* Of the directions that its key may give, a shot takes the one that explains it best. */
void given_complete_row(const void *prepared, const PlayedMove *move, Row *row);

int given_aim(const void *prepared, const void *position, unsigned wanted);

/* `of_sequence` are the situations of its turn and its ball. */
unsigned given_shows(const Case *heard, unsigned of_sequence);
unsigned given_excused(const BolaRules *rules);

Blame given_blame_path(const Case *wrong);
void given_tell_path(const Case *wrong, const Blame *blame, Text *text);
