/* A match as the fields of a save: its set-up, and its actions in words. No position is stored. Reading plays
 * the actions again, so a save that has been altered is refused. Every released version of the format must
 * open for ever. */
#pragma once

#include "base/data/field.h"
#include "engine/match.h"

enum { SAVE_VERSION = 1 };

/* The caller frees it. */
Field *save_write(const Match *match);

/* The same with only the actions from number `first` on, for whoever has the others. */
Field *save_write_from(const Match *match, int first);

/* Adds the part that is no secret at a table: the game, rules, seats and names. */
void save_write_players(Field *parent, const Setup *setup);

/* Plays the saved actions again, and checks that the rules and the seed allow each. After a failure the match
 * must not be used. */
bool save_read(const Field *save, Match *match, Text *error);
