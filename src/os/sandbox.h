/* Running a program that is not trusted. It gets no network, sees only the system's programs and the folders
 * that are named here, has few processes, few system calls and little room to write, and ends with the
 * sandbox. */
#pragma once

#include "os/child.h"

enum { MAX_SHARED_FOLDERS = 20 };

typedef struct {
    int count;
    struct {
        const char *outside, *inside;
    } folders[MAX_SHARED_FOLDERS]; /* read-only */
    bool has_runtime;              /* such as Wine, which takes many threads and open files for itself */
} Sandbox;

/* The one folder that can be written to, which starts empty. */
#define SANDBOX_WORK "/recreo-work" /* a common name would hide any tool that lies under it */

static inline void sandbox_share(Sandbox *sandbox, const char *outside, const char *inside) {
    assert(sandbox->count < MAX_SHARED_FOLDERS);
    sandbox->folders[sandbox->count].outside = outside;
    sandbox->folders[sandbox->count++].inside = inside;
}

bool sandbox_start(const Sandbox *sandbox, Child *child, const char *const words[],
                   const char *const environment[], Text *error);

/* The bytes of memory that its SANDBOX_WORK takes. */
int64_t sandbox_work_size(const Child *child);

/* Some systems forbid it, and only trying tells. Call it before any is started. `why_not` says what to do. */
bool sandbox_works(Text *why_not);
