#include "store/saves_folder.h"

#include "os/folder.h"
#include "os/process.h"
#include "os/time.h"
#include "store/load.h"

#include <stdio.h>

enum { FINISHED_GAMES_KEPT = 50 };
static const int64_t DAY_NANOSECONDS = INT64_C(24) * 60 * 60 * 1000000000;

typedef struct {
    char *path;
    int64_t changed;
} SaveFile;

typedef struct {
    int count;
    SaveFile *files;
} SaveList;

static char *find_folder(void) {
    char *state = folder_for_state(), *folder = state ? path_join(state, "recreo") : NULL;
    free(state);
    return folder;
}

bool saves_folder_new_path(const Game *game, char **path, Text *error) {
    static int games_begun;
    char *folder = find_folder();
    *path = NULL;
    if (!folder) return refuse(error, "Neither XDG_STATE_HOME nor HOME names a folder for it.");
    Text *name = TEXT(LANG_EN, TEXT_LINE);
    text_printf(name, "%s-%s-%d-%d.json", game->id, time_add_stamp(TEXT(LANG_EN, TEXT_WORD)), process_id(),
                ++games_begun);
    *path = path_join(folder, name->chars);
    bool made = folder_make(folder, error);
    free(folder);
    return made;
}

static bool is_save(const char *name) {
    return name[0] != '.' && strcmp(path_ending(name), "json") == 0;
}

/* Named as saves_folder_new_path names them. A file that a user named is theirs to remove. */
static bool is_own_save(const char *name) {
    int end = 0;
    sscanf(name, "%*[^-]-%*[0-9]-%*[0-9]-%*[0-9]-%*[0-9].json%n", &end);
    return is_save(name) && end > 0 && !name[end];
}

static bool is_draft(const char *name) {
    return strncmp(name, DRAFT_PREFIX, strlen(DRAFT_PREFIX)) == 0;
}

static int newest_first(const void *a, const void *b) {
    const SaveFile *first = a, *second = b;
    if (first->changed != second->changed) return first->changed > second->changed ? -1 : 1;
    return strcmp(second->path, first->path);
}

static SaveList list_files(bool (*is_wanted)(const char *name)) {
    char *folder = find_folder();
    Listing listing = {0};
    if (folder) folder_list(folder, &listing, TEXT(LANG_EN, TEXT_WORD));
    SaveList list = {.files = allocate((size_t)listing.count, sizeof(SaveFile))};
    for (int i = 0; i < listing.count; i++) {
        const char *path = listing.entries[i].path;
        if (listing.entries[i].kind == PATH_FILE && is_wanted(path_name(path)))
            list.files[list.count++] = (SaveFile){copy_of(path), path_changed(path)};
    }
    qsort(list.files, (size_t)list.count, sizeof *list.files, newest_first);
    listing_free(&listing);
    free(folder);
    return list;
}

static void free_list(SaveList list) {
    for (int i = 0; i < list.count; i++) free(list.files[i].path);
    free(list.files);
}

char *saves_folder_find_unfinished(Match *match, Text *skipped) {
    SaveList list = list_files(is_save);
    char *found = NULL;
    for (int i = 0; i < list.count && !found; i++)
        if (load_file(list.files[i].path, match, text_then(skipped, "\n")) && !match_is_over(match))
            found = copy_of(list.files[i].path);
    free_list(list);
    return found;
}

static void remove_unless_held(const char *path) {
    Lock lock = {0};
    if (lock_take(&lock, path, TEXT(LANG_EN, TEXT_WORD)) == LOCK_GRANTED) file_remove(path);
    lock_release(&lock);
}

void saves_folder_prune(void) {
    SaveList saves = list_files(is_own_save), drafts = list_files(is_draft);
    Match *match = allocate(1, sizeof *match);
    for (int i = 0, finished = 0; saves.count > FINISHED_GAMES_KEPT && i < saves.count; i++) {
        if (!load_file(saves.files[i].path, match, TEXT(LANG_EN, TEXT_WORD)) || !match_is_over(match))
            continue;
        finished++;
        if (finished > FINISHED_GAMES_KEPT) remove_unless_held(saves.files[i].path);
    }
    for (int i = 0; i < drafts.count; i++)
        if (time_of_day() - drafts.files[i].changed > DAY_NANOSECONDS)
            remove_unless_held(drafts.files[i].path);
    free(match);
    free_list(saves);
    free_list(drafts);
}
