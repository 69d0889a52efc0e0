/* For os/ alone: a process and its descendants, as Linux's /proc tells of them. Elsewhere nothing is found.
 */
#pragma once

#include "base/base.h"

typedef struct {
    long id;
    long thread; /* one that is alive, as its first need not be */
    long parent;
    int generation; /* 0 for the process that was asked about */
} Relative;

/* Each comes before its children. */
void family_visit(long id, void (*visit)(void *context, Relative relative), void *context);

/* As much of /proc/ID/NAME as fits; "" if it cannot be read. */
const char *family_read(long id, const char *name, char *bytes, size_t room);
