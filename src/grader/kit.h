/* What every submission is run with: the helpers, the machine's compilers and Python, and the sandbox. */
#pragma once

#include "os/sandbox.h"

typedef enum { LANGUAGE_PYTHON, LANGUAGE_C, LANGUAGE_CPP } Language;

typedef struct {
    char *scratch, *helpers; /* the second is inside the first */
    bool sandboxed;
    char *python; /* NULL if there is none */
    int python_folder_count;
    char *python_folders[8];
    bool has_c, has_cpp;
} Kit;

/* Close it even after a failure. */
bool kit_open(Kit *kit, bool sandboxed, Text *error);
void kit_close(Kit *kit);

/* Compiles and starts the program that is in `folder`. Its sources end with NULL, and the first is its main
 * one. */
bool kit_start(const Kit *kit, Language language, const char *folder, const char *const sources[], int worker,
               Child *child, Text *error);
