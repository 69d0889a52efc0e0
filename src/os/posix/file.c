#include "os/file.h"

#include "os/posix/disk.h"
#include "os/posix/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static bool read_all(int descriptor, Bytes *bytes, Text *error) {
    size_t capacity = 0, size = 0;
    char *data = NULL;
    ssize_t got = 0;
    do {
        if (size + 1 >= capacity) {
            capacity = capacity ? 2 * capacity : 8192;
            data = reallocate(data, capacity, 1);
        }
        got = read(descriptor, data + size, capacity - size - 1);
        if (got > 0) size += (size_t)got;
    } while (size <= MAX_FILE_BYTES && (got > 0 || (got < 0 && errno == EINTR)));
    if (got == 0) {
        data[size] = '\0';
        *bytes = (Bytes){data, size};
        return true;
    }
    if (got < 0)
        refuse_errno(error, errno);
    else
        say(error, "It is larger than the limit of %d MiB.", MAX_FILE_BYTES >> 20);
    free(data);
    return false;
}

bool file_read(const char *path, Bytes *bytes, Text *error) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return refuse_errno(error, errno);
    bool done = read_all(descriptor, bytes, error);
    close(descriptor);
    return done;
}

bool file_read_input(Bytes *bytes, Text *error) {
    return read_all(STDIN_FILENO, bytes, error);
}

bool disk_write_all(int descriptor, const char *data, size_t size) {
    while (size > 0) {
        ssize_t written = write(descriptor, data, size);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        data += written;
        size -= (size_t)written;
    }
    return true;
}

/* A file that is replaced keeps its mode, and a new one gets the usual. The umask can only be read by setting
 * it. */
static mode_t mode_for(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0) return status.st_mode & 0777;
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* An open file that is whole on the disk, and waits to take another's place. */
typedef struct {
    int descriptor;
    char *path;
} Draft;

static void draft_discard(Draft *draft) {
    unlink(draft->path);
    close(draft->descriptor);
    free(draft->path);
}

/* Whoever holds a file's lock is its only writer. So its draft can always have one name, and drafts never
 * pile up. */
static Draft draft_open(const char *path, bool locked) {
    if (locked) {
        char *name = path_hidden_beside(path, "draft");
        unlink(name);
        return (Draft){open(name, O_WRONLY | O_CREAT | O_EXCL, 0600), name};
    }
    Text name = text_new(LANG_EN);
    text_printf(&name, "%.*s" HIDDEN_PREFIX "XXXXXX", (int)(path_name(path) - path), path);
    return (Draft){mkstemp(name.chars), name.chars};
}

static bool draft_write(Draft *draft, const char *path, bool locked, const void *data, size_t size,
                        Text *error) {
    if (path_is_read_only(path)) return refuse(error, "It is read-only.");
    *draft = draft_open(path, locked);
    if (draft->descriptor < 0) {
        refuse_errno(error, errno);
        free(draft->path);
        return false;
    }
    fcntl(draft->descriptor, F_SETFD, FD_CLOEXEC);
    fchmod(draft->descriptor, mode_for(path)); /* some file systems have no modes, and that is no failure */
    if (disk_write_all(draft->descriptor, data, size) && fsync(draft->descriptor) == 0) return true;
    refuse_errno(error, errno);
    draft_discard(draft);
    return false;
}

bool file_can_write(const char *path, Text *error) {
    Draft draft;
    if (!draft_write(&draft, path, false, "", 0, error)) return false;
    draft_discard(&draft);
    return true;
}

bool system_write_in_place(const char *path, const void *data, size_t size, Text *error) {
    if (path_is_output(path)) {
        bool written = fflush(stdout) == 0 && disk_write_all(STDOUT_FILENO, data, size);
        return written || refuse_errno(error, errno);
    }
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    bool done = (descriptor >= 0 && disk_write_all(descriptor, data, size)) || refuse_errno(error, errno);
    if (descriptor >= 0) close(descriptor);
    return done;
}

void disk_sync_folder_of(const char *path) {
    char *folder = path_folder(path);
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    free(folder);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

bool system_replace_file(const char *path, bool locked, const void *data, size_t size, Text *error) {
    Draft draft;
    if (!draft_write(&draft, path, locked, data, size, error)) return false;
    if (rename(draft.path, path) != 0) {
        refuse_errno(error, errno);
        draft_discard(&draft);
        return false;
    }
    close(draft.descriptor);
    free(draft.path);
    disk_sync_folder_of(path);
    return true;
}

bool system_refuse_existing(Text *error) {
    return refuse_errno(error, EEXIST);
}

void file_remove(const char *path) {
    unlink(path);
}
