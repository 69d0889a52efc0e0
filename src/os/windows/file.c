#include "os/windows/win32.h"

#include "os/console.h"
#include "os/file.h"
#include "os/time.h"

static bool read_all(HANDLE file, Bytes *bytes, Text *error) {
    Text read = text_new(LANG_EN);
    char chunk[1 << 14];
    DWORD got = 0;
    SetLastError(ERROR_SUCCESS);
    while (read.length <= MAX_FILE_BYTES && ReadFile(file, chunk, sizeof chunk, &got, NULL) && got > 0)
        text_add_part(&read, chunk, got);
    DWORD cause = GetLastError();
    if (read.length > MAX_FILE_BYTES) {
        say(error, "It is larger than the limit of %d MiB.", MAX_FILE_BYTES >> 20);
    } else if (cause != ERROR_SUCCESS && cause != ERROR_BROKEN_PIPE) {
        refuse_win32(error, cause);
    } else {
        *bytes = (Bytes){read.chars, read.length};
        return true;
    }
    text_free(&read);
    return false;
}

bool file_read(const char *path, Bytes *bytes, Text *error) {
    if (path_kind(path) == PATH_FOLDER) return refuse(error, "It is a folder.");
    HANDLE file = win32_open(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (file == INVALID_HANDLE_VALUE) return refuse_win32(error, GetLastError());
    bool done = read_all(file, bytes, error);
    CloseHandle(file);
    return done;
}

bool file_read_input(Bytes *bytes, Text *error) {
    return read_all(GetStdHandle(STD_INPUT_HANDLE), bytes, error);
}

static bool write_to(const char *path, DWORD disposition, const void *data, size_t size, Text *error) {
    HANDLE file = win32_open(path, GENERIC_WRITE, disposition, 0);
    if (file == INVALID_HANDLE_VALUE) return refuse_win32(error, GetLastError());
    bool is_device = disposition == OPEN_EXISTING; /* it cannot be flushed */
    bool written = win32_write_all(file, data, size) && (is_device || FlushFileBuffers(file));
    if (!written) refuse_win32(error, GetLastError());
    CloseHandle(file);
    return written;
}

/* NULL on failure. The caller frees its path. Whoever holds a file's lock is its only writer, so that draft
 * has one name. */
static char *write_draft(const char *path, bool locked, const void *data, size_t size, Text *error) {
    if (path_kind(path) == PATH_FOLDER || path_is_read_only(path)) {
        say(error, path_is_read_only(path) ? "It is read-only." : N_("It is a folder."));
        return NULL;
    }
    const char *own_ending = text_printf(TEXT(LANG_EN, TEXT_WORD), "%lu.draft", GetCurrentThreadId());
    char *draft = path_hidden_beside(path, locked ? "draft" : own_ending);
    if (write_to(draft, CREATE_ALWAYS, data, size, error)) return draft;
    file_remove(draft);
    free(draft);
    return NULL;
}

bool file_can_write(const char *path, Text *error) {
    char *draft = write_draft(path, false, "", 0, error);
    if (!draft) return false;
    file_remove(draft);
    free(draft);
    return true;
}

/* No file can be replaced while it is open, and a virus scanner or another Recreo may have it open for a
 * moment. */
static bool move_over(const char *draft, const char *path, Text *error) {
    enum { PATIENCE_MS = 1000, PAUSE_MS = 20 };
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (Millis began = time_now(); !MoveFileExW(WIDE_PATH(draft), WIDE_PATH(path), flags); Sleep(PAUSE_MS)) {
        DWORD cause = GetLastError();
        if (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION)
            return refuse_win32(error, cause);
        if (time_now() - began > PATIENCE_MS) return refuse_win32(error, ERROR_SHARING_VIOLATION);
    }
    return true;
}

bool system_replace_file(const char *path, bool locked, const void *data, size_t size, Text *error) {
    char *draft = write_draft(path, locked, data, size, error);
    bool replaced = draft && move_over(draft, path, error);
    if (draft && !replaced) file_remove(draft);
    free(draft);
    return replaced;
}

bool system_write_in_place(const char *path, const void *data, size_t size, Text *error) {
    if (!path_is_output(path)) return write_to(path, OPEN_EXISTING, data, size, error);
    bool written = console_flush() && win32_write_all(GetStdHandle(STD_OUTPUT_HANDLE), data, size);
    return written || refuse_win32(error, GetLastError());
}

bool system_refuse_existing(Text *error) {
    return refuse_win32(error, ERROR_FILE_EXISTS);
}

void file_remove(const char *path) {
    DeleteFileW(WIDE_PATH(path));
}
