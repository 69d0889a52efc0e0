#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool lock_descriptor(int descriptor) {
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

int lock_file(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) return LOCK_FAILED;
    /* Each save replaces the file, so a lock on one that has just been replaced means that its game is
     * running. */
    struct stat locked, named;
    if (lock_descriptor(descriptor) && fstat(descriptor, &locked) == 0 && stat(path, &named) == 0 &&
        locked.st_ino == named.st_ino)
        return descriptor;
    close(descriptor);
    return LOCK_TAKEN;
}
