#include "os/folder.h"

#include "os/posix/failure.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

static int is_inside(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

bool folder_scan(const char *path, Listing *listing, Text *error) {
    struct dirent **found = NULL;
    int count = scandir(path, &found, is_inside, NULL);
    *listing = (Listing){0};
    if (count < 0) return refuse_errno(error, errno);
    *listing = (Listing){allocate((size_t)count, sizeof(FolderEntry)), count};
    for (int i = 0; i < count; i++) {
        char *entry = path_join(path, found[i]->d_name);
        listing->entries[i] = (FolderEntry){entry, found[i]->d_type == DT_REG ? PATH_FILE : path_kind(entry)};
        free(found[i]);
    }
    free((void *)found);
    return true;
}

static bool make_one(const char *path) {
    return mkdir(path, 0700) == 0 || errno == EEXIST;
}

bool folder_make(const char *path, Text *error) {
    if (make_one(path)) return true;
    const char *slash = strrchr(path, '/');
    if (errno != ENOENT || !slash || slash == path) return refuse_errno(error, errno);
    char *parent = copy_of_part(path, (size_t)(slash - path));
    bool made = folder_make(parent, error) && (make_one(path) || refuse_errno(error, errno));
    free(parent);
    return made;
}

static char *find_folder(const char *variable, const char *under_home) {
    const char *named = getenv(variable), *home = getenv("HOME");
    /* A relative one would scatter files over every folder that the program is run in. */
    if (named && *named == '/') return copy_of(named);
    return home && *home ? path_join(home, under_home) : NULL;
}

char *folder_for_state(void) {
    return find_folder("XDG_STATE_HOME", ".local/state");
}

char *folder_for_settings(void) {
    return find_folder("XDG_CONFIG_HOME", ".config");
}
