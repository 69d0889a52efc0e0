/* What a child and its descendants are doing, as Linux's /proc tells it. Elsewhere nothing is found there. */
#include "os/child.h"

#include <stdio.h>
#include <unistd.h>

/* Files in /proc have no size, so each is read once, for as much as fits. */
static const char *read_proc_file(const char *path, char *bytes, size_t room) {
    FILE *file = fopen(path, "re");
    bytes[file ? fread(bytes, 1, room - 1, file) : 0] = '\0';
    if (file) fclose(file);
    return bytes;
}

/* In proc(5), the state is the first field after the name. The process's own two times, and then those of the
 * children that it has reaped, are the twelfth to the fifteenth. */
static void add_status(Activity *activity, const char *status) {
    enum { FIRST_TIME = 11, TIMES = 4 };
    const char *at = strrchr(status, ')');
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

static void add_family(Activity *activity, long id, int depth) {
    enum { DEEPEST = 16 };
    char bytes[1024];
    Text *path = TEXT(LANG_EN, TEXT_WORD);
    add_status(activity, read_proc_file(text_printf(path, "/proc/%ld/stat", id), bytes, sizeof bytes));
    read_proc_file(text_printf(text_clear(path), "/proc/%ld/task/%ld/children", id, id), bytes, sizeof bytes);
    char *rest = bytes;
    for (long child = strtol(rest, &rest, 10); child > 0 && depth < DEEPEST; child = strtol(rest, &rest, 10))
        add_family(activity, child, depth + 1);
}

Activity child_activity(const Child *child) {
    Activity activity = {0};
    add_family(&activity, child->id, 0);
    return activity;
}
