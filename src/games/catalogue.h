/* Finding a game. */
#pragma once

#include "engine/game.h"

enum { MAX_GAMES = 8 };

/* Ended by NULL. */
extern const Game *const games[MAX_GAMES + 1];

int games_count(void);
void games_add_ids(Text *text);

/* By its id or its title. */
const Game *games_find(const char *name, Text *error);
