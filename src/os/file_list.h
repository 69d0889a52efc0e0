/* Several files, held in memory under their names. */
#pragma once

#include "os/file.h"

enum { MAX_FILES = 400 };

typedef struct {
    char *name; /* from the folder that holds them all */
    Bytes bytes;
} File;

typedef struct {
    int count;
    File list[MAX_FILES];
} Files;

void files_free(Files *files);
