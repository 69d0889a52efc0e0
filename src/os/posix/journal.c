#include "os/journal.h"

#include "os/posix/disk.h"
#include "os/posix/failure.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

bool journal_append(const char *path, size_t *size, const char *line, Text *error) {
    bool is_new = *size == 0;
    int descriptor = open(path, O_WRONLY | O_CLOEXEC | (is_new ? O_CREAT | O_EXCL : 0), 0600);
    if (descriptor < 0) return refuse_errno(error, errno);
    bool written = lseek(descriptor, (off_t)*size, SEEK_SET) >= 0 &&
                   disk_write_all(descriptor, line, strlen(line)) && fsync(descriptor) == 0;
    if (!written) refuse_errno(error, errno);
    if (written)
        *size += strlen(line);
    else if (is_new)
        unlink(path);
    else if (ftruncate(descriptor, (off_t)*size) == 0)
        fsync(descriptor);
    close(descriptor);
    if (written && is_new) disk_sync_folder_of(path);
    return written;
}

bool journal_set_aside(const char *path, const char *ending, Text *error) {
    Text aside = text_new(LANG_EN);
    bool moved = rename(path, text_printf(&aside, "%s.%s", path, ending)) == 0 || refuse_errno(error, errno);
    text_free(&aside);
    return moved;
}
