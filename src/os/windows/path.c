#include "os/windows/win32.h"

#include "os/path.h"

const char system_path_separators[] = "/\\";

static DWORD attributes_of(const char *path) {
    return GetFileAttributesW(WIDE_PATH(path));
}

/* With no access asked for, this opens even a folder or a file that is in use. */
static HANDLE look_at(const char *path) {
    return win32_open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

PathKind path_kind(const char *path) {
    if (wcsncmp(WIDE_PATH(path), L"\\\\.\\", wcslen(L"\\\\.\\")) == 0) return PATH_OTHER; /* such as NUL */
    DWORD attributes = attributes_of(path);
    if (attributes == INVALID_FILE_ATTRIBUTES) return PATH_MISSING;
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

bool path_is_taken(const char *path) {
    return path_kind(path) != PATH_MISSING;
}

int64_t path_changed(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExW(WIDE_PATH(path), GetFileExInfoStandard, &data)) return 0;
    return win32_nanoseconds(data.ftLastWriteTime);
}

bool path_is_read_only(const char *path) {
    return path_kind(path) == PATH_FILE && (attributes_of(path) & FILE_ATTRIBUTE_READONLY);
}

static bool is_file_of(const char *path, HANDLE other) {
    BY_HANDLE_FILE_INFORMATION a, b;
    HANDLE file = look_at(path);
    if (file == INVALID_HANDLE_VALUE) return false;
    bool same = GetFileType(other) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &a) &&
                GetFileInformationByHandle(other, &b) && a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
                a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
    CloseHandle(file);
    return same;
}

bool path_is_same(const char *a, const char *b) {
    HANDLE other = look_at(b);
    if (other == INVALID_HANDLE_VALUE) return false;
    bool same = is_file_of(a, other);
    CloseHandle(other);
    return same;
}

bool path_is_output(const char *path) {
    return is_file_of(path, GetStdHandle(STD_OUTPUT_HANDLE));
}

/* Windows answers with a prefix, which a path on a drive does not need. */
char *path_resolve(const char *path) {
    enum { PREFIX_LENGTH = 4 };
    wchar_t real[WIDE_PATH_SIZE];
    HANDLE file = look_at(path);
    if (file == INVALID_HANDLE_VALUE) return copy_of(path);
    DWORD length = GetFinalPathNameByHandleW(file, real, COUNT(real), 0);
    CloseHandle(file);
    bool is_on_a_drive =
        length > PREFIX_LENGTH + 1 && length < COUNT(real) && real[PREFIX_LENGTH + 1] == L':';
    return win32_narrow(is_on_a_drive ? real + PREFIX_LENGTH : WIDE_PATH(path), -1, NULL);
}
