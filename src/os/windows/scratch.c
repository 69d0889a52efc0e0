#include "os/windows/win32.h"

#include "os/folder.h"
#include "os/scratch.h"
#include "os/time.h"

char *scratch_make(Text *error) {
    wchar_t wide[MAX_PATH + 1] = L"";
    GetTempPathW(COUNT(wide), wide);
    char *temporary = win32_narrow(wide, -1, NULL);
    char *path = path_join(temporary, text_printf(TEXT(LANG_EN, TEXT_WORD), SCRATCH_PREFIX "%llx",
                                                  (unsigned long long)time_entropy()));
    free(temporary);
    if (CreateDirectoryW(WIDE_PATH(path), NULL)) return path;
    refuse_win32(error, GetLastError());
    free(path);
    return NULL;
}

bool scratch_make_folder(const char *path, Text *error) {
    return folder_make(path, error);
}

/* A name from a zip may be a device's, or have a colon, which would hide it inside another file. */
bool scratch_write(const char *path, const void *data, size_t size, Text *error) {
    if (strchr(path + strlen("C:"), ':') || path_kind(path) == PATH_OTHER)
        return refuse_win32(error, ERROR_INVALID_NAME);
    char *parent = path_folder(path);
    bool has_parent = folder_make(parent, error);
    free(parent);
    if (!has_parent) return false;
    HANDLE file = win32_open(path, GENERIC_WRITE, CREATE_NEW, 0);
    if (file == INVALID_HANDLE_VALUE) return refuse_win32(error, GetLastError());
    bool written = win32_write_all(file, data, size) || refuse_win32(error, GetLastError());
    CloseHandle(file);
    return written;
}

void scratch_remove(const char *path) {
    Listing listing = {0};
    bool is_folder = path_kind(path) == PATH_FOLDER;
    if (is_folder && !scratch_is_link(path)) folder_scan(path, &listing, TEXT(LANG_EN, TEXT_WORD));
    for (int i = 0; i < listing.count; i++) scratch_remove(listing.entries[i].path);
    listing_free(&listing);
    wchar_t *wide = allocate(WIDE_PATH_SIZE, sizeof *wide); /* not on the stack, since folders may be deep */
    (is_folder ? RemoveDirectoryW : DeleteFileW)(win32_path(wide, path));
    free(wide);
}

bool scratch_rename(const char *from, const char *to) {
    return MoveFileExW(WIDE_PATH(from), WIDE_PATH(to), MOVEFILE_REPLACE_EXISTING);
}

/* Each user has a temporary folder apart. */
bool scratch_is_ours(const char *path) {
    return path_kind(path) == PATH_FOLDER && !scratch_is_link(path);
}

/* A file that OneDrive has yet to fetch is a reparse point too, and is no link. */
bool scratch_is_link(const char *path) {
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(WIDE_PATH(path), &found);
    if (search == INVALID_HANDLE_VALUE) return false;
    FindClose(search);
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}
