/* A running game holds a lock on a hidden file beside its save. The save itself is replaced at every move,
 * and a lock on it would not last. The system lets go when the program ends, however it ends. */
#pragma once

#include "base/text/text.h"

typedef struct {
    bool held;
    union {
        int descriptor;
        void *handle; /* on Windows */
    };
    char *path; /* of the hidden file */
} Lock;

typedef enum { LOCK_GRANTED, LOCK_REFUSED, LOCK_FAILED } LockResult;

/* Locks the file at `path`, which need not exist. It is refused only if another program holds it: a file
 * system with no locks must not stop a game. */
LockResult lock_take(Lock *lock, const char *path, Text *error);

/* Takes one of those hidden files by its own name, in order to clear it away. */
LockResult lock_take_leftover(Lock *lock, const char *hidden_path);

/* It need not be held. The hidden file goes with it. */
void lock_release(Lock *lock);

/* For os/ alone: locks a hidden file, which it makes if need be. */
LockResult system_lock(Lock *lock, const char *hidden_path, Text *error);
