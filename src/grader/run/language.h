/* The languages in which programs are graded. Each is a row of one table: how to know it, and what builds or
 * starts it. */
#pragma once

#include "base/text/text.h"

typedef enum {
    LANGUAGE_PYTHON,
    LANGUAGE_C,
    LANGUAGE_CPP,
    LANGUAGE_WINDOWS_C,
    LANGUAGE_WINDOWS_CPP,
    LANGUAGE_PYTHON_2,
    LANGUAGE_JAVA,
    LANGUAGE_COUNT
} Language;

typedef struct {
    const char *id;             /* as the helpers and the compiler call it */
    const char *const *endings; /* of its files */
    const char *tool;           /* that runs or compiles it */
    bool is_compiled;           /* and written as C is: with braces, headers and a main function */
    Language fallback;          /* what it is tried as if it does not compile; itself if nothing else */
    const char *seeding_advice; /* to translate */
    Language elsewhere;         /* what it may be on the student's own computer; itself if nothing else */
    const char *group;          /* of tools that few machines have, as scripts/lib.sh names it; or NULL */
    const char *installing;     /* how to get that group; to translate */
} LanguageRow;

extern const LanguageRow languages[LANGUAGE_COUNT];

/* By its name's ending. False for a file that is not compiled or run, as a header is not. */
bool language_of_file(const char *name, Language *language);
