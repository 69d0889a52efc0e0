/* What a child and its descendants are doing. */
#include "os/child.h"
#include "os/family.h"

#include <unistd.h>

/* In proc(5), the state is the first field after the name. The process's own two times, and then those of the
 * children that it has reaped, are the twelfth to the fifteenth. */
static void add_status(void *context, Relative relative) {
    enum { FIRST_TIME = 11, TIMES = 4 };
    Activity *activity = context;
    char status[1024];
    const char *at = strrchr(family_read(relative.id, "stat", status, sizeof status), ')');
    if (!at || !at[1]) return;
    at += 2;
    activity->is_runnable |= *at == 'R' || *at == 'D' || *at == 'T';
    for (int field = 0; *at && field < FIRST_TIME + TIMES; field++) {
        if (field >= FIRST_TIME)
            activity->processor_time += strtoll(at, NULL, 10) * 1000 / sysconf(_SC_CLK_TCK);
        at += strcspn(at, " ");
        at += *at == ' ';
    }
}

Activity child_activity(const Child *child) {
    Activity activity = {0};
    family_visit(child->id, add_status, &activity);
    return activity;
}
