/* Running a program that is not trusted. It gets no network, sees only the system's programs and the folders
 * that are named here, has few processes and little room to write, and ends with the sandbox. */
#pragma once

#include "os/child.h"

enum { MAX_SHARED_FOLDERS = 12 };

typedef struct {
    int count;
    struct {
        const char *outside, *inside;
    } folders[MAX_SHARED_FOLDERS]; /* read-only */
} Sandbox;

/* The one folder that can be written to, which starts empty. */
#define SANDBOX_WORK "/work"

void sandbox_share(Sandbox *sandbox, const char *outside, const char *inside);

bool sandbox_start(const Sandbox *sandbox, Child *child, const char *const words[],
                   const char *const environment[], Text *error);

/* Some systems forbid it, and only trying tells. */
bool sandbox_works(Text *why_not);
