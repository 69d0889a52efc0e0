/* The folder where games are kept when no file is named: $XDG_STATE_HOME/recreo. */
#pragma once

#include "engine/match.h"
#include "store/file.h"

/* Makes the folder if need be, and gives a path in it that no other game will take. */
bool shelf_new_path(const Game *game, char path[PATH_SIZE], Text *error);

/* Loads the newest unfinished game. `skipped` gets a line for each newer file that does not open. */
bool shelf_find_unfinished(Match *match, char path[PATH_SIZE], Text *skipped);

/* Removes the finished games beyond the newest 50, and drafts that a killed game left behind. */
void shelf_prune(void);
