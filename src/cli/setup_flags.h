/* Turning flags into a game's set-up. The flags become a Field tree, and save/setup_reader.h reads that. So a
 * flag and a saved game are checked by the same code. */
#pragma once

#include "cli/command.h"
#include "engine/setup.h"
#include "judge/marks/points.h"

/* Short enough to read out to a class. */
uint64_t random_seed(void);

/* The game is the first operand, and the flags give the rest. With no --seed, the seed is random. */
bool flags_read_setup(const Arguments *arguments, Seat usual_seat, Setup *setup, Text *error);

/* For a command that needs only the game, --rule and --players. */
bool flags_read_variant(const Arguments *arguments, Variant *variant, Text *error);

/* It refuses a game whose programs cannot be graded. */
bool flags_read_points(const Arguments *arguments, const Game *game, Points *points, Text *error);
