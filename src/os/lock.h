/* A running game holds a lock on its save. The system lets go of it when the program ends, however it ends.
 */
#pragma once

#include "text/text.h"

typedef struct {
    bool held;
    int handle;
} Lock;

typedef enum { LOCK_GRANTED, LOCK_REFUSED, LOCK_FAILED } LockResult;

/* It is refused only if another program holds it: a file system with no locks must not stop a game. */
LockResult lock_take(Lock *lock, const char *path, Text *error);

/* It need not be held. */
void lock_release(Lock *lock);
