#include "os/file.h"

bool file_write(const char *path, const void *data, size_t size, Text *error) {
    PathKind kind = path_kind(path);
    if (kind == PATH_FOLDER) return refuse(error, "It is a folder.");
    if (kind == PATH_OTHER || path_is_output(path)) return system_write_in_place(path, data, size, error);
    char *target = path_resolve(path);
    bool written = system_replace_file(target, false, data, size, error);
    free(target);
    return written;
}

WriteResult file_write_locked(const char *path, const void *data, size_t size, Lock *lock, Text *error) {
    if (lock->held) return system_replace_file(path, true, data, size, error) ? WRITE_DONE : WRITE_FAILED;
    if (lock_take(lock, path, error) == LOCK_FAILED) return WRITE_FAILED;
    bool found_another = !lock->held || path_is_taken(path);
    if (!found_another && system_replace_file(path, true, data, size, error)) return WRITE_DONE;
    lock_release(lock);
    if (found_another) system_refuse_existing(error);
    return found_another ? WRITE_FOUND_ANOTHER : WRITE_FAILED;
}

void file_remove_draft(const char *path) {
    char *draft = path_hidden_beside(path, "draft");
    file_remove(draft);
    free(draft);
}
