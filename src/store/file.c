#include "store/file.h"

#include "record/save.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_refuse(Text *error, int number) {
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

bool file_read_descriptor(int descriptor, Bytes *bytes, Text *error) {
    size_t capacity = 0, size = 0;
    char *data = NULL;
    ssize_t got = 0;
    do {
        if (size + 1 >= capacity) data = reallocate(data, capacity = capacity ? 2 * capacity : 8192, 1);
        got = read(descriptor, data + size, capacity - size - 1);
        if (got > 0) size += (size_t)got;
    } while (size <= MAX_RECORD_BYTES && (got > 0 || (got < 0 && errno == EINTR)));
    if (got == 0) {
        data[size] = '\0';
        *bytes = (Bytes){data, size};
        return true;
    }
    if (got < 0)
        file_refuse(error, errno);
    else
        say(error, "It is larger than the limit of %d MiB.", MAX_RECORD_BYTES >> 20);
    free(data);
    return false;
}

bool file_read(const char *path, Bytes *bytes, Text *error) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return file_refuse(error, errno);
    bool done = file_read_descriptor(descriptor, bytes, error);
    close(descriptor);
    return done;
}

static bool write_all(int descriptor, const char *data, size_t size) {
    while (size > 0) {
        ssize_t written = write(descriptor, data, size);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        data += written;
        size -= (size_t)written;
    }
    return true;
}

static const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static mode_t mode_for(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0) return status.st_mode & 0777;
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

bool draft_write(Draft *draft, const char *path, const void *data, size_t size, Text *error) {
    int length = snprintf(draft->path, PATH_SIZE, "%.*s.recreo-XXXXXX", (int)(base_name(path) - path), path);
    if (length >= PATH_SIZE) return file_refuse(error, ENAMETOOLONG);
    draft->descriptor = mkstemp(draft->path);
    if (draft->descriptor < 0) return file_refuse(error, errno);
    fcntl(draft->descriptor, F_SETFD, FD_CLOEXEC);
    fchmod(draft->descriptor, mode_for(path)); /* some file systems have no modes, and that is no failure */
    if (write_all(draft->descriptor, data, size) && fsync(draft->descriptor) == 0) return true;
    file_refuse(error, errno);
    draft_discard(draft);
    return false;
}

void draft_discard(Draft *draft) {
    unlink(draft->path);
    close(draft->descriptor);
}

void file_resolve(const char *path, char resolved[PATH_SIZE]) {
    char *real = realpath(path, NULL);
    snprintf(resolved, PATH_SIZE, "%s", real ? real : path);
    free(real);
}

/* A device or a pipe must be written to, never replaced. */
static bool write_in_place(const char *path, const void *data, size_t size, Text *error) {
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    bool done = (descriptor >= 0 && write_all(descriptor, data, size)) || file_refuse(error, errno);
    if (descriptor >= 0) close(descriptor);
    return done;
}

bool file_write(const char *path, const void *data, size_t size, Text *error) {
    struct stat status;
    if (file_is_output(path))
        return (fflush(stdout) == 0 && write_all(STDOUT_FILENO, data, size)) || file_refuse(error, errno);
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) return write_in_place(path, data, size, error);
    char target[PATH_SIZE];
    Draft draft;
    file_resolve(path, target);
    if (!draft_write(&draft, target, data, size, error)) return false;
    if (rename(draft.path, target) == 0) {
        close(draft.descriptor);
        return true;
    }
    file_refuse(error, errno);
    draft_discard(&draft);
    return false;
}

static bool is_one_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool file_is_output(const char *path) {
    struct stat named, output;
    return stat(path, &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 && is_one_file(&named, &output);
}

bool file_is_same(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && is_one_file(&first, &second);
}

const char *file_ending(const char *path) {
    const char *dot = strrchr(base_name(path), '.');
    return dot ? dot + 1 : "";
}
