/* The limit on a submission's memory as a whole: that of all its processes, and of its folder. The kernel
 * limits a group only for root or through systemd, so the grader looks for itself, as it listens. */
#pragma once

#include "os/child.h"

typedef struct {
    bool sandboxed;
    Lang lang;
    Millis next_look;
    bool is_exceeded;
} MemoryWatch;

MemoryWatch memory_watch_start(bool sandboxed, Lang lang);

/* As child_read. A helper that is over the limit is stopped, and its last message says why. */
int memory_watch_read(MemoryWatch *watch, Child *helper, char *bytes, int room, Millis timeout);
