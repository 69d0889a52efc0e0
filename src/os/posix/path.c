#include "os/path.h"

#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

const char system_path_separators[] = "/";

PathKind path_kind(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return PATH_MISSING;
    if (S_ISREG(status.st_mode)) return PATH_FILE;
    return S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_OTHER;
}

bool path_is_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

int64_t path_changed(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    return (int64_t)((uint64_t)status.st_mtim.tv_sec * 1000000000 + (uint64_t)status.st_mtim.tv_nsec);
}

/* The mode counts too, since the system lets its administrator write anything. */
bool path_is_read_only(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           (!(status.st_mode & 0222) || access(path, W_OK) != 0);
}

static bool is_one_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool path_is_same(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && is_one_file(&first, &second);
}

bool path_is_output(const char *path) {
    struct stat named, output;
    return stat(path, &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 && is_one_file(&named, &output);
}

char *path_resolve(const char *path) {
    char *real = realpath(path, NULL);
    return real ? real : copy_of(path);
}
