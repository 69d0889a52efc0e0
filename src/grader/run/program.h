/* The program among a submission's files. */
#pragma once

#include "engine/rubric.h"
#include "grader/intake/files.h"
#include "grader/run/source.h"

typedef struct {
    Files files;
    const File *main;
    Language language;
    int rivals;                   /* other files that could have been the main one */
    bool has_threads;             /* which the helpers do not keep in step */
    bool logs;                    /* "@recreo" is somewhere in it */
    char *sources[MAX_FILES + 1]; /* to compile or run, the main one first; then NULL */
} Program;

/* Its files must have been read. */
bool program_choose(Program *program, Text *error);

Mentions program_mentions(const Program *program, const char *function);

/* Writes it into a new folder. With a formula, a C program gets a way to call that function. */
bool program_stage(const Program *program, const Formula *formula, const char *folder, Text *error);

void program_free(Program *program);
