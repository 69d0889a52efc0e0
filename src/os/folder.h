/* Listing and making folders, and finding the user's own. A failure says only its cause. */
#pragma once

#include "base/text/text.h"
#include "os/path.h"

typedef struct {
    char *path;
    PathKind kind; /* PATH_MISSING for a broken link */
} FolderEntry;

typedef struct {
    FolderEntry *entries;
    int count;
} Listing;

/* All that is in it, in the order that word_compare gives. Free the listing even after a failure. */
bool folder_list(const char *path, Listing *listing, Text *error);

/* The same in any order, which is quicker. */
bool folder_scan(const char *path, Listing *listing, Text *error);

void listing_free(Listing *listing);

/* Makes it, and those above it, unless they are there. Only their owner may enter them. */
bool folder_make(const char *path, Text *error);

/* Where this user's programs keep what they remember; or NULL. The caller frees it. */
char *folder_for_state(void);

/* Likewise, where they keep their settings. */
char *folder_for_settings(void);
