/* macOS and the BSDs have no sandbox for Recreo. */
#include "os/sandbox.h"

bool sandbox_works(Text *why_not) {
    return refuse(why_not,
                  "Students' programs run in a sandbox, and only Linux has one. Grade there. Or, on a "
                  "machine that holds nothing of value, add --no-sandbox.");
}

bool sandbox_start(const Sandbox *sandbox, Child *child, const char *const words[],
                   const char *const environment[], Text *error) {
    (void)sandbox, (void)child, (void)words, (void)environment;
    return sandbox_works(error);
}

int64_t sandbox_work_size(const Child *child) {
    (void)child;
    return 0;
}
