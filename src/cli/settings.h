/* Turning flags into a game's set-up. */
#pragma once

#include "cli/command.h"
#include "engine/setup.h"

/* Short enough to read out to a class. */
uint64_t settings_random_seed(void);

/* The game is the first operand. This reads --rule and --players. */
bool settings_read_rules(const Arguments *arguments, Rules *rules, Text *error);

/* Those, and --seats, --names, --seed, --dice and --rack. */
bool settings_read_setup(const Arguments *arguments, Seat usual_seat, Setup *setup, Text *error);
