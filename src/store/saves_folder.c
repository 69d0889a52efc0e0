#include "store/saves_folder.h"

#include "os/folder.h"
#include "os/process.h"
#include "os/time.h"
#include "store/load.h"
#include "store/settings_file.h"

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

static int newest_first(const void *a, const void *b) {
    const SaveFile *first = a, *second = b;
    if (first->changed != second->changed) return first->changed > second->changed ? -1 : 1;
    return strcmp(second->path, first->path);
}

SaveList saves_folder_list(void) {
    char *folder = find_folder();
    Listing listing = {0};
    if (folder) folder_scan(folder, &listing, TEXT(LANG_EN, TEXT_WORD));
    SaveList list = {.files = allocate((size_t)listing.count, sizeof(SaveFile))};
    for (int i = 0; i < listing.count; i++) {
        const char *path = listing.entries[i].path;
        if (listing.entries[i].kind == PATH_FILE && is_save(path_name(path)))
            list.files[list.count++] = (SaveFile){copy_of(path), path_changed(path)};
    }
    qsort(list.files, (size_t)list.count, sizeof *list.files, newest_first);
    listing_free(&listing);
    free(folder);
    return list;
}

void save_list_free(SaveList list) {
    for (int i = 0; i < list.count; i++) free(list.files[i].path);
    free(list.files);
}

char *saves_folder_find_unfinished(Text *skipped) {
    Match *match = match_new();
    SaveList list = saves_folder_list();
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

bool saves_folder_delete(const char *path, Text *error) {
    Lock lock = {0};
    bool is_held = lock_take(&lock, path, TEXT(LANG_EN, TEXT_WORD)) == LOCK_REFUSED;
    if (!is_held) file_remove(path);
    lock_release(&lock);
    if (is_held) return refuse(error, "That game is being played in another Recreo. Close it there first.");
    return !path_is_taken(path) || refuse(error, "'%s' could not be deleted.", SAFE(path));
}
