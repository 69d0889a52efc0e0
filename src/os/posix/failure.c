#include "os/posix/failure.h"

#include <errno.h>

bool refuse_errno(Text *error, int number) {
    /* The C library only translates its own messages where the locale is installed. */
    switch (number) {
    case ENOENT:
    case ENOTDIR: return refuse(error, "There is no such file or folder.");
    case EACCES:
    case EPERM: return refuse(error, "Permission was denied.");
    case EISDIR: return refuse(error, "It is a folder.");
    case ENOSPC:
    case EDQUOT: return refuse(error, "The disk is full.");
    case EROFS: return refuse(error, "The disk is read-only.");
    case EFBIG: return refuse(error, "The file would pass the limit on its size.");
    case ENAMETOOLONG: return refuse(error, "Its name is too long.");
    default: return refuse(error, "The system says: %s.", strerror(number));
    }
}
