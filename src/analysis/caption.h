/* The words that the tables and the charts of results share, so that both name the rules and the players
 * alike. */
#pragma once

#include "engine/setup.h"
#include "engine/solver.h"

/* "Usual rules", or those that differ from them. */
const char *caption_add_rules(Text *text, const Variant *variant);

/* Those, and the seed. */
const char *caption_add_setup(Text *text, const Setup *setup);

/* "Player 1 (red)", or "Player 2 (cpu)" in a game where the seat matters. */
const char *caption_add_seat(Text *text, const Setup *setup, int player);

/* "TurtLudo: 1,000 games" */
const char *caption_add_games(Text *text, const Game *game, uint64_t games);

/* "exact" or "estimated", of chances. */
const char *caption_exactness(bool exact, Lang lang);

/* One of the odds' chances, as "52.9 %" or "53 %". An estimate never claims to be certain. */
const char *caption_add_chance(Text *text, const Odds *odds, double chance);
