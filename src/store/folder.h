/* The files in a folder. */
#pragma once

#include "store/file.h"

typedef struct {
    char **paths;
    int count;
} Listing;

bool folder_exists(const char *path);

/* By name. Hidden files, folders, and pipes and devices, which could keep a reader waiting, are left out. */
bool folder_list(const char *path, Listing *listing, Text *error);
void listing_free(Listing *listing);
