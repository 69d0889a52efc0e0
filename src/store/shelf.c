#include "store/shelf.h"

#include "store/load.h"
#include "store/lock.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { FINISHED_GAMES_KEPT = 50, DAY_SECONDS = 24 * 60 * 60, NAME_ROOM = 256 };

typedef struct {
    char *path;
    struct timespec changed;
} Shelved;

typedef struct {
    int count;
    Shelved *files;
} Shelf;

static bool find_folder(Text *folder) {
    const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");
    if (state && *state)
        text_printf(folder, "%s/recreo", state);
    else if (home && *home)
        text_printf(folder, "%s/.local/state/recreo", home);
    return folder->length > 0 && folder->length < PATH_SIZE - NAME_ROOM;
}

static bool make_folders(char *path) {
    if (mkdir(path, 0700) == 0 || errno == EEXIST) return true;
    char *slash = strrchr(path, '/');
    if (errno != ENOENT || !slash || slash == path) return false;
    *slash = '\0';
    bool made = make_folders(path);
    *slash = '/';
    return made && (mkdir(path, 0700) == 0 || errno == EEXIST);
}

bool shelf_new_path(const Game *game, char path[PATH_SIZE], Text *error) {
    static int games_begun;
    Text *text = text_clear(&(Text){.chars = path, .capacity = PATH_SIZE});
    if (!find_folder(text)) return refuse(error, "Neither XDG_STATE_HOME nor HOME names a folder for it.");
    if (!make_folders(path)) return file_refuse(error, errno);
    char stamp[TEXT_WORD];
    struct tm local;
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime_r(&(time_t){time(NULL)}, &local));
    text_printf(text, "/%s-%s-%d-%d.json", game->id, stamp, (int)getpid(), ++games_begun);
    return true;
}

static int newest_first(const void *a, const void *b) {
    const Shelved *first = a, *second = b;
    if (first->changed.tv_sec != second->changed.tv_sec)
        return first->changed.tv_sec > second->changed.tv_sec ? -1 : 1;
    if (first->changed.tv_nsec != second->changed.tv_nsec)
        return first->changed.tv_nsec > second->changed.tv_nsec ? -1 : 1;
    return strcmp(second->path, first->path);
}

static Shelf list_files(const char *pattern) {
    Text *folder = TEXT(LANG_EN, PATH_SIZE);
    Shelf shelf = {0};
    DIR *directory = find_folder(folder) ? opendir(folder->chars) : NULL;
    if (!directory) return shelf;
    for (const struct dirent *entry = readdir(directory); entry; entry = readdir(directory)) {
        const char *path = text_printf(TEXT(LANG_EN, PATH_SIZE), "%s/%s", folder->chars, entry->d_name);
        struct stat status;
        if (fnmatch(pattern, entry->d_name, FNM_PERIOD) != 0 || stat(path, &status) != 0 ||
            !S_ISREG(status.st_mode))
            continue;
        shelf.files = reallocate(shelf.files, (size_t)shelf.count + 1, sizeof *shelf.files);
        shelf.files[shelf.count++] =
            (Shelved){memcpy(allocate(strlen(path) + 1, 1), path, strlen(path)), status.st_mtim};
    }
    closedir(directory);
    if (shelf.count > 1) qsort(shelf.files, (size_t)shelf.count, sizeof *shelf.files, newest_first);
    return shelf;
}

static void free_shelf(Shelf shelf) {
    for (int i = 0; i < shelf.count; i++) free(shelf.files[i].path);
    free(shelf.files);
}

bool shelf_find_unfinished(Match *match, char path[PATH_SIZE], Text *skipped) {
    Shelf shelf = list_files("*.json");
    bool found = false;
    for (int i = 0; i < shelf.count && !found; i++) {
        found = load_file(shelf.files[i].path, match, text_then(skipped, "\n")) && !match_is_over(match);
        if (found) snprintf(path, PATH_SIZE, "%s", shelf.files[i].path);
    }
    free_shelf(shelf);
    return found;
}

static void remove_unless_held(const char *path) {
    int lock = lock_file(path);
    if (lock < 0) return;
    unlink(path);
    close(lock);
}

void shelf_prune(void) {
    /* Only files named as shelf_new_path names them: one that a user named is theirs to remove. */
    Shelf saves = list_files("*-[0-9]*-[0-9]*-[0-9]*-[0-9]*.json"), drafts = list_files(".recreo-??????");
    Match *match = allocate(1, sizeof *match);
    for (int i = 0, finished = 0; saves.count > FINISHED_GAMES_KEPT && i < saves.count; i++)
        if (load_file(saves.files[i].path, match, TEXT(LANG_EN, TEXT_WORD)) && match_is_over(match) &&
            ++finished > FINISHED_GAMES_KEPT)
            remove_unless_held(saves.files[i].path);
    for (int i = 0; i < drafts.count; i++)
        if (time(NULL) - drafts.files[i].changed.tv_sec > DAY_SECONDS)
            remove_unless_held(drafts.files[i].path);
    free(match);
    free_shelf(saves);
    free_shelf(drafts);
}
