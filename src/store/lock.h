/* A running game holds a lock on its save. flock, and not fcntl, whose locks are lost whenever the same
 * process closes the file anywhere. */
#pragma once

#include "text/base.h"

enum { LOCK_FAILED = -1, LOCK_TAKEN = -2 };

/* Returns a descriptor that holds the lock until it is closed; or one of the above, with errno set. */
int lock_file(const char *path);

/* False only if someone else holds it: a file system with no locks must not stop a game. */
bool lock_descriptor(int descriptor);
