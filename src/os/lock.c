#include "os/lock.h"

#include "os/path.h"

LockResult lock_take(Lock *lock, const char *path, Text *error) {
    char *hidden_path = path_hidden_beside(path, "lock");
    LockResult result = system_lock(lock, hidden_path, error);
    free(hidden_path);
    return result;
}

LockResult lock_take_leftover(Lock *lock, const char *hidden_path) {
    return system_lock(lock, hidden_path, TEXT(LANG_EN, TEXT_WORD));
}
