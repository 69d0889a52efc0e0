/* flock, and not fcntl, whose locks are lost whenever the same process closes the file anywhere. */
#include "os/lock.h"

#include "os/posix/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Each save replaces the file, so one that has just been replaced belongs to a game that is running. */
static bool is_still_at(int descriptor, const char *path) {
    struct stat locked, named;
    return fstat(descriptor, &locked) == 0 && stat(path, &named) == 0 && locked.st_ino == named.st_ino;
}

LockResult lock_take(Lock *lock, const char *path, Text *error) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        refuse_errno(error, errno);
        return LOCK_FAILED;
    }
    bool taken = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (taken || !is_still_at(descriptor, path)) {
        close(descriptor);
        return LOCK_REFUSED;
    }
    *lock = (Lock){true, descriptor};
    return LOCK_GRANTED;
}

void lock_release(Lock *lock) {
    if (lock->held) close(lock->handle);
    lock->held = false;
}
