#include "store/saves_folder.h"

#include "os/folder.h"
#include "os/process.h"
#include "os/time.h"
#include "store/leftovers.h"
#include "store/load.h"
#include "store/settings_file.h"

#include <stdio.h>

enum { FINISHED_GAMES_KEPT = 50 };

static char *find_folder(void) {
    char *state = folder_for_state();
    char *folder = state ? path_join(state, "recreo") : NULL;
    free(state);
    return folder;
}

char *saves_folder_inner(const char *name) {
    char *folder = find_folder();
    char *inner = folder ? path_join(folder, name) : NULL;
    free(folder);
    return inner;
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

/* The settings may be kept in the same folder, as they are on Windows. */
static bool is_save(const char *name) {
    return name[0] != '.' && strcmp(name, SETTINGS_FILE_NAME) != 0 && strcmp(path_ending(name), "json") == 0;
}

/* Named as saves_folder_new_path names them. A file that a user named is theirs to remove. */
static bool is_own_save(const char *name) {
    int end = 0;
    sscanf(name, "%*[^-]-%*[0-9]-%*[0-9]-%*[0-9]-%*[0-9].json%n", &end);
    return is_save(name) && end > 0 && !name[end];
}

static int newest_first(const void *a, const void *b) {
    const SaveFile *first = a, *second = b;
    if (first->changed != second->changed) return first->changed > second->changed ? -1 : 1;
    return strcmp(second->path, first->path);
}

static SaveList list_files(bool (*is_wanted)(const char *name)) {
    char *folder = find_folder();
    Listing listing = {0};
    if (folder) folder_scan(folder, &listing, TEXT(LANG_EN, TEXT_WORD));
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

SaveList saves_folder_list(void) {
    return list_files(is_save);
}

void save_list_free(SaveList list) {
    for (int i = 0; i < list.count; i++) free(list.files[i].path);
    free(list.files);
}

char *saves_folder_find_unfinished(Text *skipped) {
    Match *match = match_new();
    SaveList list = list_files(is_save);
    const char *begun = NULL, *untouched = NULL;
    for (int i = 0; i < list.count && !begun; i++) {
        Text *error = TEXT(skipped->lang, TEXT_PATH + TEXT_PARAGRAPH);
        if (!load_file(list.files[i].path, match, error))
            text_add(text_then(skipped, "\n"), error->chars);
        else if (!match_is_over(match) && match->moves > 0)
            begun = list.files[i].path;
        else if (!match_is_over(match) && !untouched)
            untouched = list.files[i].path;
    }
    const char *chosen = begun ? begun : untouched;
    char *found = chosen ? copy_of(chosen) : NULL;
    match_free(match);
    save_list_free(list);
    return found;
}

static void remove_unless_held(const char *path) {
    Lock lock = {0};
    if (lock_take(&lock, path, TEXT(LANG_EN, TEXT_WORD)) == LOCK_GRANTED) file_remove(path);
    lock_release(&lock);
}

void saves_folder_prune(void) {
    SaveList saves = list_files(is_own_save);
    Match *match = match_new();
    for (int i = 0, finished = 0; saves.count > FINISHED_GAMES_KEPT && i < saves.count; i++) {
        if (!load_file(saves.files[i].path, match, TEXT(LANG_EN, TEXT_WORD)) || !match_is_over(match))
            continue;
        finished++;
        if (finished > FINISHED_GAMES_KEPT) remove_unless_held(saves.files[i].path);
    }
    char *folder = find_folder();
    if (folder) leftovers_remove(folder);
    free(folder);
    match_free(match);
    save_list_free(saves);
}
