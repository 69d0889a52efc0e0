#include "os/windows/win32.h"

#include "os/folder.h"

static void add_entry(Listing *listing, const char *folder, const WIN32_FIND_DATAW *found) {
    enum { BATCH = 256 };
    if (wcscmp(found->cFileName, L".") == 0 || wcscmp(found->cFileName, L"..") == 0) return;
    if (listing->count % BATCH == 0)
        listing->entries = reallocate(listing->entries, (size_t)listing->count + BATCH, sizeof(FolderEntry));
    char *name = win32_narrow(found->cFileName, -1, NULL);
    listing->entries[listing->count++] =
        (FolderEntry){path_join(folder, name),
                      found->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE};
    free(name);
}

bool folder_scan(const char *path, Listing *listing, Text *error) {
    WIN32_FIND_DATAW found;
    char *pattern = path_join(path, "*");
    HANDLE search = FindFirstFileW(WIDE_PATH(pattern), &found);
    DWORD cause = GetLastError();
    free(pattern);
    *listing = (Listing){0};
    if (search == INVALID_HANDLE_VALUE)
        return cause == ERROR_FILE_NOT_FOUND || refuse_win32(error, cause); /* an empty drive */
    do add_entry(listing, path, &found);
    while (FindNextFileW(search, &found));
    FindClose(search);
    return true;
}

static bool make_one(const char *path) {
    return CreateDirectoryW(WIDE_PATH(path), NULL) || GetLastError() == ERROR_ALREADY_EXISTS;
}

bool folder_make(const char *path, Text *error) {
    if (path_kind(path) == PATH_FOLDER || make_one(path)) return true;
    if (GetLastError() != ERROR_PATH_NOT_FOUND || path_name(path) == path)
        return refuse_win32(error, GetLastError());
    char *parent = copy_of_part(path, (size_t)(path_name(path) - path - 1));
    bool made = folder_make(parent, error) && (make_one(path) || refuse_win32(error, GetLastError()));
    free(parent);
    return made;
}

char *folder_for_state(void) {
    return win32_variable("LOCALAPPDATA");
}

char *folder_for_settings(void) {
    return folder_for_state();
}
