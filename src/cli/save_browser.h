/* The saved games that the menu lists: every one that has begun, the newest first. There may be many, so a
 * file is opened only when the menu comes to it. */
#pragma once

#include "play/menu/menu.h"
#include "store/saves_folder.h"

typedef struct {
    SaveList saves;
    int read; /* how many of those have been opened */
    SavedGame *games;
    const char **paths; /* of each game */
    int count;
    bool has_damaged; /* a file that is newer than any game in progress does not open */
} SaveBrowser;

/* It reads as far as the first game in progress, among the newest 100 files. */
SavedGames save_browser_open(SaveBrowser *browser);
void save_browser_free(SaveBrowser *browser);
