/* How much memory a child and its descendants hold. The system's own files do not count. */
#include "os/child.h"
#include "os/family.h"

/* The sum, in bytes, of the lines "NAME: 12 kB" in one of its files; -1 if one is missing. */
static int64_t add_up(Relative relative, const char *file, const char *const names[3]) {
    char bytes[4096];
    int64_t sum = 0;
    family_read(relative.thread, file, bytes, sizeof bytes);
    for (int i = 0; i < 3; i++) {
        const char *line = strstr(bytes, names[i]);
        if (!line) return -1;
        sum += strtoll(line + strlen(names[i]), NULL, 10) * 1024;
    }
    return sum;
}

/* This is quick, but what a fork shares with its parent counts for both. */
static void add_all_it_uses(void *total, Relative relative) {
    int64_t size = add_up(relative, "status", (const char *[]){"\nRssAnon:", "\nRssShmem:", "\nVmSwap:"});
    if (size > 0) *(int64_t *)total += size;
}

/* This is slow, and a process can forbid it. */
static void add_its_share(void *total, Relative relative) {
    int64_t size =
        add_up(relative, "smaps_rollup", (const char *[]){"\nPss_Anon:", "\nPss_Shmem:", "\nSwapPss:"});
    if (size < 0)
        add_all_it_uses(total, relative);
    else
        *(int64_t *)total += size;
}

bool child_holds_more_than(const Child *child, int64_t bytes) {
    int64_t at_most = 0, exactly = 0;
    family_visit(child->id, add_all_it_uses, &at_most);
    if (at_most <= bytes) return false;
    family_visit(child->id, add_its_share, &exactly);
    return exactly > bytes;
}
