/* The lock is the hidden file itself, opened for nobody else. Windows removes it when it is closed, even by a
 * kill. */
#include "os/windows/win32.h"

#include "os/lock.h"

LockResult system_lock(Lock *lock, const char *hidden_path, Text *error) {
    HANDLE file = CreateFileW(WIDE_PATH(hidden_path), GENERIC_WRITE, 0, NULL, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file != INVALID_HANDLE_VALUE) {
        *lock = (Lock){.held = true, .handle = file};
        return LOCK_GRANTED;
    }
    if (GetLastError() == ERROR_SHARING_VIOLATION) return LOCK_REFUSED;
    refuse_win32(error, GetLastError());
    return LOCK_FAILED;
}

void lock_release(Lock *lock) {
    if (lock->held) CloseHandle(lock->handle);
    *lock = (Lock){0};
}
