/* Files that the teacher, or another run of the grader, may be writing too. A run reads such a file again
 * under its lock, just before it writes, so neither of two runs loses the other's marks. */
#pragma once

#include "os/lock.h"

/* Waits for the file's lock, for up to a minute. The error gives only the cause. */
bool shared_file_lock(Lock *lock, const char *path, Text *error);

/* A name beside the file that nothing has yet. For "a.csv" and "old" it is "a-old.csv", then "a-old-2.csv".
 * The caller frees it. */
char *shared_file_free_name(const char *path, const char *label, const char *ending);
