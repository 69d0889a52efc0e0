/* Whether a submission is a version of some earlier work, or a different program. A corrected program keeps
 * most of its lines, and two that were written apart share few. */
#pragma once

#include "grader/intake/roster.h"

typedef enum { LIKENESS_UNKNOWN, WORK_IS_ALIKE, WORK_IS_UNLIKE } Likeness;

/* It starts as zeros. */
typedef struct {
    char *scratch;
    Roster earlier; /* all that has been looked up, so that a class's archive is unpacked once */
    int readings;
} Comparer;

/* The path may lead into a class's archive. It is unknown if that is gone, or either has no program. */
Likeness likeness_to(Comparer *comparer, const Submission *submission, const char *earlier_path);

void comparer_free(Comparer *comparer);
