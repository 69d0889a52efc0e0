#include "os/scratch.h"

#include "os/path.h"
#include "os/posix/disk.h"
#include "os/posix/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

char *scratch_make(Text *error) {
    const char *temporary = getenv("TMPDIR");
    char *path = path_join(temporary && *temporary == '/' ? temporary : "/tmp", SCRATCH_PREFIX "XXXXXX");
    if (mkdtemp(path)) return path;
    refuse_errno(error, errno);
    free(path);
    return NULL;
}

static bool make_parent(const char *path, Text *error) {
    char *parent = copy_of_part(path, (size_t)(path_name(path) - path - 1));
    bool made = scratch_make_folder(parent, error);
    free(parent);
    return made;
}

/* The modes are set apart from making, since the user's umask might hide them from the sandbox. */
bool scratch_make_folder(const char *path, Text *error) {
    if (path_kind(path) == PATH_FOLDER) return true;
    if (!make_parent(path, error)) return false;
    return (mkdir(path, 0755) == 0 && chmod(path, 0755) == 0) || refuse_errno(error, errno);
}

bool scratch_write(const char *path, const void *data, size_t size, Text *error) {
    if (!make_parent(path, error)) return false;
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    if (descriptor < 0) return refuse_errno(error, errno);
    bool written = fchmod(descriptor, 0644) == 0 && disk_write_all(descriptor, data, size);
    if (!written) refuse_errno(error, errno);
    close(descriptor);
    return written;
}

bool scratch_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    remove(path);
    return 0;
}

void scratch_remove(const char *path) {
    enum { OPEN_FOLDERS = 16 };
    nftw(path, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

bool scratch_is_ours(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode) && status.st_uid == geteuid();
}

bool scratch_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}
