/* The program among a submission's files. */
#pragma once

#include "grader/run/source.h"
#include "os/file_list.h"

typedef struct {
    Files files;
    const File *main;
    Language language;
    int rivals;                   /* other files that could have been the main one */
    char *sources[MAX_FILES + 1]; /* to compile or run, the main one first; then NULL */
} Program;

/* Its files must have been read. */
bool program_choose(Program *program, Text *error);

Mentions program_mentions(const Program *program, const char *function);

/* Writes it into a new folder. A compiled one gets a way to call `formula`, a function of three whole
 * numbers, unless that is NULL. */
bool program_stage(const Program *program, const char *formula, const char *folder, Text *error);

void program_free(Program *program);
