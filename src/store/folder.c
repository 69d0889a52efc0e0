#include "store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

/* A broken link counts, so that whoever opens it can say what is wrong. */
static bool is_file(const struct dirent *entry, const char *path) {
    struct stat status;
    return entry->d_type == DT_REG || stat(path, &status) != 0 || S_ISREG(status.st_mode);
}

static char *joined(const char *folder, const char *name) {
    size_t length = strlen(folder), size = length + strlen(name) + 2;
    char *path = allocate(size, 1);
    snprintf(path, size, "%s%s%s", folder, folder[length - 1] == '/' ? "" : "/", name);
    return path;
}

bool folder_list(const char *path, Listing *listing, Text *error) {
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, is_visible, alphasort);
    *listing = (Listing){0};
    if (count < 0) return file_refuse(error, errno);
    listing->paths = allocate((size_t)count, sizeof(char *));
    for (int i = 0; i < count; i++) {
        char *file = joined(path, entries[i]->d_name);
        if (is_file(entries[i], file))
            listing->paths[listing->count++] = file;
        else
            free(file);
        free(entries[i]);
    }
    free(entries);
    return true;
}

void listing_free(Listing *listing) {
    for (int i = 0; i < listing->count; i++) free(listing->paths[i]);
    free(listing->paths);
}
