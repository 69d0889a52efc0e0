/* The folder where games are kept when no file is named: $XDG_STATE_HOME/recreo. */
#pragma once

#include "engine/match.h"
#include "os/file.h"

/* Makes the folder if need be, and gives a path in it that no other game will take. After a failure the path
 * is NULL if there is no such folder. The caller frees it. */
bool saves_folder_new_path(const Game *game, char **path, Text *error);

/* Loads the newest unfinished game, and returns its path for the caller to free; or NULL. `skipped` gets a
 * line for each newer file that does not open. */
char *saves_folder_find_unfinished(Match *match, Text *skipped);

/* Removes the finished games beyond the newest 50, and drafts that a killed game left behind. */
void saves_folder_prune(void);
