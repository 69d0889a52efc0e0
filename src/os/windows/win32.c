#include "os/windows/win32.h"

#include <wchar.h>

wchar_t *win32_widen(UINT code_page, const char *text, int size, int *count) {
    int needed = MultiByteToWideChar(code_page, 0, text, size, NULL, 0);
    wchar_t *wide = allocate((size_t)needed + 1, sizeof *wide);
    MultiByteToWideChar(code_page, 0, text, size, wide, needed);
    if (count) *count = needed;
    return wide;
}

char *win32_narrow(const wchar_t *wide, int count, size_t *size) {
    int needed = WideCharToMultiByte(CP_UTF8, 0, wide, count, NULL, 0, NULL, NULL);
    char *text = allocate((size_t)needed + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, count, text, needed, NULL, NULL);
    if (size) *size = (size_t)needed;
    return text;
}

/* Past the old limit, a path must be whole and have a prefix. */
const wchar_t *win32_path(wchar_t wide[WIDE_PATH_SIZE], const char *path) {
    enum { OLD_LIMIT = MAX_PATH - 12, PREFIX_LENGTH = 4 };
    wchar_t *given = win32_widen(CP_UTF8, path, -1, NULL), *whole = wide + PREFIX_LENGTH;
    DWORD length = GetFullPathNameW(given, WIDE_PATH_SIZE - PREFIX_LENGTH, whole, NULL);
    free(given);
    if (length < OLD_LIMIT || whole[1] != L':') return whole;
    return wmemcpy(wide, L"\\\\?\\", PREFIX_LENGTH);
}

char *win32_variable(const char *name) {
    wchar_t *wide_name = win32_widen(CP_UTF8, name, -1, NULL);
    DWORD size = GetEnvironmentVariableW(wide_name, NULL, 0);
    wchar_t *wide = allocate(size + 1, sizeof *wide);
    char *value = GetEnvironmentVariableW(wide_name, wide, size) > 0 ? win32_narrow(wide, -1, NULL) : NULL;
    free(wide);
    free(wide_name);
    return value;
}

HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags) {
    return CreateFileW(WIDE_PATH(path), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       disposition, flags, NULL);
}

bool win32_write_all(HANDLE file, const char *data, size_t size) {
    for (DWORD written = 0; size > 0; data += written, size -= written)
        if (!WriteFile(file, data, (DWORD)size, &written, NULL)) return false;
    return true;
}

bool win32_is_console(HANDLE handle) {
    return GetConsoleMode(handle, &(DWORD){0});
}

int64_t win32_nanoseconds(FILETIME time) {
    const uint64_t ticks_before_1970 = UINT64_C(116444736000000000), nanoseconds_a_tick = 100;
    uint64_t ticks = (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
    return (int64_t)((ticks - ticks_before_1970) * nanoseconds_a_tick);
}

bool refuse_win32(Text *error, DWORD number) {
    switch (number) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return refuse(error, "There is no such file or folder.");
    case ERROR_ACCESS_DENIED: return refuse(error, "Permission was denied.");
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return refuse(error, "Another program has it open. Close it there, and try again.");
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return refuse(error, "The disk is full.");
    case ERROR_WRITE_PROTECT: return refuse(error, "The disk is read-only.");
    case ERROR_FILENAME_EXCED_RANGE: return refuse(error, "Its name is too long.");
    case ERROR_INVALID_NAME: return refuse(error, "Windows does not allow that name.");
    default: break;
    }
    wchar_t wide[TEXT_LINE] = L"";
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, number, 0, wide,
                   COUNT(wide), NULL);
    char *message = win32_narrow(wide, (int)wcscspn(wide, L".\r\n"), NULL);
    say(error, "The system says: %s.", message);
    free(message);
    return false;
}
