/* A match's actions and its clock, as a save writes them: "die 4", "choice pay", "time up". A server's tables
 * write them alike. Nothing parses those words. The reader writes out each action that could come next, and
 * takes the one that matches. */
#pragma once

#include "base/data/field.h"
#include "engine/match.h"

/* Adds the members "clock" and "actions", which begins with action number `first`. */
void actions_write(Field *parent, const Match *match, int first);

/* A player at a table does not know the seed until the end, and must take the dice on trust. */
typedef enum { CHANCE_CHECKED, CHANCE_TRUSTED } ChanceCheck;

/* Reads those two members into a match that has been started empty. */
bool actions_read(const Field *parent, ChanceCheck chance_check, Match *match, Text *error);

/* The member "undone" has what Redo would play. It is written only if there is any. Reading keeps as much of
 * it as follows from the rules and the seed, and is only for a game that is to go on: a replay or a log must
 * end where the game stands. */
void actions_write_undone(Field *parent, const Match *match);
void actions_read_undone(const Field *parent, Match *match);
