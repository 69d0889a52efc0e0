/* The folder where games are saved when no file is named: $XDG_STATE_HOME/recreo. A save there is deleted
 * only when the player asks. */
#pragma once

#include "engine/game.h"
#include "os/file.h"

/* The path of a folder inside it; NULL where there is none to keep things in. The caller frees it. */
char *saves_folder_inner(const char *name);

/* Makes the folder if need be, and gives a path in it that no other game will take. After a failure the path
 * is NULL if there is no such folder. The caller frees it. */
bool saves_folder_new_path(const Game *game, char **path, Text *error);

/* Finds the newest unfinished game, passing over those with no move while there is another. Returns its path
 * for the caller to free; or NULL. `skipped` gets a line for each newer file that does not open. */
char *saves_folder_find_unfinished(Text *skipped);

typedef struct {
    char *path;
    int64_t changed;
} SaveFile;

typedef struct {
    int count;
    SaveFile *files;
} SaveList;

/* The newest first. No file is opened. */
SaveList saves_folder_list(void);
void save_list_free(SaveList list);

/* It refuses a save that a running game has locked. */
bool saves_folder_delete(const char *path, Text *error);
