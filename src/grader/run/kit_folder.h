/* The kit's scratch folder. A grader holds a lock in it, which the system frees however the grader ends. So
 * the next one can tell the folder of one that was killed from that of one that still runs. */
#pragma once

#include "os/lock.h"

/* Also removes those that killed graders left. NULL after a failure. The caller frees the path. */
char *kit_folder_make(Lock *lock, Text *error);

void kit_folder_remove(const char *folder, Lock *lock);
