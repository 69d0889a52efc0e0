#include "store/settings_file.h"

#include "os/folder.h"
#include "os/wait.h"
#include "store/json.h"

/* NULL where there is no such folder. The caller frees it. */
static char *find_file(void) {
    char *folder = folder_for_settings();
    char *path = folder ? path_join(folder, "recreo/" SETTINGS_FILE_NAME) : NULL;
    free(folder);
    return path;
}

static Field *read_at(const char *path, Text *error) {
    Text *cause = TEXT(error->lang, TEXT_LINE);
    Field *settings = json_read_file(path, cause);
    if (settings && settings_check(settings, cause)) return settings;
    field_free(settings);
    say(error, "Nothing is remembered until '%s' is mended or removed. %s", SAFE(path), cause->chars);
    return NULL;
}

Field *settings_file_read(Text *error) {
    char *path = find_file();
    Field *settings = path && path_kind(path) != PATH_MISSING ? read_at(path, error) : settings_new();
    free(path);
    return settings;
}

bool settings_file_write(const Field *settings, Text *error) {
    char *path = find_file();
    if (!path) return true;
    char *real = path_resolve(path);
    char *folder = path_folder(path);
    char *json = json_from_fields(settings, false);
    Text *cause = TEXT(error->lang, TEXT_LINE);
    bool written = folder_make(folder, cause) && file_write(real, json, strlen(json), cause);
    if (!written) say(error, "The settings could not be saved to '%s'. %s", SAFE(path), cause->chars);
    free(json);
    free(folder);
    free(real);
    free(path);
    return written;
}

void settings_file_lock(Lock *lock) {
    enum { PAUSE_MS = 10, MOST_PAUSES = 300 };
    char *path = find_file();
    *lock = (Lock){0};
    if (!path) return;
    char *folder = path_folder(path);
    Text *ignored = TEXT(LANG_EN, TEXT_WORD);
    folder_make(folder, ignored);
    for (int i = 0; i < MOST_PAUSES && lock_take(lock, path, ignored) == LOCK_REFUSED; i++)
        wait_for_time(PAUSE_MS);
    free(folder);
    free(path);
}
