/* The program among a submission's files. */
#pragma once

#include "grader/run/marking.h"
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

bool program_may_print_rows(const Program *program);

/* Writes it into a new folder. Inside that, `.traced` gets the functions' names, and a compiled program's
 * sources with those functions marked. The compiler's complaints then still quote the student's own lines. */
bool program_stage(const Program *program, const TracedFunctions *traced, const char *folder, Text *error);

void program_free(Program *program);
