/* The games that this build has. list.c names them, and it is the only file outside a game's own folder that
 * does. */
#pragma once

#include "engine/rulebook.h"

enum { MAX_GAMES = 8 };

/* Ended by NULL. */
extern const Game *const games[MAX_GAMES + 1];

int games_count(void);
void games_add_ids(Text *text); /* as "a, b or c" */

/* By its id or its title, as a person types it. NULL if there is none, and `error` then lists the games. */
const Game *games_find(const char *name, Text *error);
