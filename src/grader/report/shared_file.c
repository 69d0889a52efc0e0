#include "grader/report/shared_file.h"

#include "os/path.h"
#include "os/wait.h"

bool shared_file_lock(Lock *lock, const char *path, Text *error) {
    enum { PATIENCE_MS = 60000, PAUSE_MS = 20 };
    char *target = path_resolve(path); /* two links to one file share its lock */
    Millis deadline = time_now() + PATIENCE_MS;
    LockResult result = lock_take(lock, target, error);
    while (result == LOCK_REFUSED && time_now() < deadline) {
        wait_for_time(PAUSE_MS);
        result = lock_take(lock, target, error);
    }
    free(target);
    if (result == LOCK_REFUSED) say(error, "Another run of Recreo is writing it.");
    return result == LOCK_GRANTED;
}

char *shared_file_free_name(const char *path, const char *label, const char *ending) {
    size_t old_ending = strlen(path_ending(path));
    size_t stem = strlen(path) - old_ending - (old_ending > 0);
    Text name = text_new(LANG_EN);
    for (int copy = 1; copy == 1 || path_is_taken(name.chars); copy++) {
        text_add_part(text_clear(&name), path, stem);
        text_printf(&name, "-%s", label);
        if (copy > 1) text_printf(&name, "-%d", copy);
        text_printf(&name, ".%s", ending);
    }
    return name.chars;
}
