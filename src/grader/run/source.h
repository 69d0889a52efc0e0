/* What can be told of a program by looking at its source. */
#pragma once

#include "grader/run/language.h"

/* Whether it is a program's file, or a header. */
bool source_has_ending(const char *name);

/* Its code, with spaces for its comments and for what is in quotes. The caller frees it. */
char *source_code(const char *text, Language language);

/* With spaces for its comments alone. The caller frees it. */
char *source_without_comments(const char *text, Language language);

/* Of the name that starts there; or 0. */
size_t source_name_length(const char *code);

typedef struct {
    int definitions, uses;
    char spelling[TEXT_WORD]; /* of its last definition, as the next two are */
    int arguments;
    bool is_member;
} Mentions;

/* Adds those of one function. Letter case and underscores do not count. */
void source_count_mentions(const char *code, Language language, const char *function, Mentions *mentions);

/* Whether it imports or includes that file. */
bool source_brings_in(const char *text, const char *file_name);
