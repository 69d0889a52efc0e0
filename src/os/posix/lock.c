/* flock, and not fcntl, whose locks are lost whenever the same process closes the file anywhere. */
#include "os/lock.h"

#include "os/posix/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Whoever held the file may have removed it between our opening it and our locking it. */
static bool is_still_at(int descriptor, const char *path) {
    struct stat locked, named;
    return fstat(descriptor, &locked) == 0 && stat(path, &named) == 0 && locked.st_ino == named.st_ino;
}

/* Opened for writing, as NFS asks of a file that is to be locked. */
LockResult system_lock(Lock *lock, const char *hidden_path, Text *error) {
    enum { TRIES = 8 };
    for (int tries = 0; tries < TRIES; tries++) {
        int descriptor = open(hidden_path, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0666);
        if (descriptor < 0) {
            refuse_errno(error, errno);
            return LOCK_FAILED;
        }
        bool taken = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        if (!taken && is_still_at(descriptor, hidden_path)) {
            *lock = (Lock){.held = true, .descriptor = descriptor, .path = copy_of(hidden_path)};
            return LOCK_GRANTED;
        }
        close(descriptor);
        if (taken) break;
    }
    return LOCK_REFUSED;
}

void lock_release(Lock *lock) {
    if (!lock->held) return;
    unlink(lock->path);
    close(lock->descriptor);
    free(lock->path);
    *lock = (Lock){0};
}
