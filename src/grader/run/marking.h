/* Marking the definitions of the assignment's functions in a C or C++ source, so that each call is told to
 * the grader. helpers/trace.h defines the marks. They take no line of their own. */
#pragma once

#include "base/text/text.h"

enum { MAX_TRACED = 8 };

typedef struct {
    int count;
    const char *names[MAX_TRACED];
    unsigned with_result, with_probe; /* as sets of their indices */
    const char *formula;              /* of three whole numbers, which the grader may call itself; or NULL */
} TracedFunctions;

void marking_add_source(Text *marked, const char *source, const TracedFunctions *traced);
