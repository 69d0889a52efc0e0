/* The folder where games are kept when no file is named: $XDG_STATE_HOME/recreo. */
#pragma once

#include "os/file.h"
#include "play/menu/menu.h"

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

/* Every game that has begun, the newest first. A file is opened only when the menu comes to it. */
typedef struct {
    SaveList saves;
    int read; /* of those */
    KeptGame *games;
    const char **paths;
    int count;
    bool has_damaged; /* a file that is newer than any game in progress does not open */
} Shelf;

/* It looks for a game in progress among the newest 100 files. */
KeptGames shelf_open(Shelf *shelf);
void shelf_free(Shelf *shelf);

/* Removes the finished games beyond the newest 50, and what a killed game left behind. */
void saves_folder_prune(void);
