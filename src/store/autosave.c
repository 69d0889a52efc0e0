#include "store/autosave.h"

#include "os/time.h"
#include "store/leftovers.h"
#include "store/load.h"
#include "store/saves_folder.h"

void autosave_start(Autosave *autosave, bool wanted) {
    *autosave = (Autosave){.wanted = wanted, .in_saves_folder = true};
}

bool autosave_start_in(Autosave *autosave, const char *path, bool force, Text *error) {
    *autosave = (Autosave){.wanted = true, .path = path_resolve(path)};
    if (!path_is_taken(autosave->path)) return true;
    if (path_kind(autosave->path) != PATH_FILE)
        return refuse(error, "'%s' is not an ordinary file, so a game cannot be kept in it.", SAFE(path));
    if (!force)
        return refuse(
            error, "'%s' already exists. Use 'recreo resume' to go on with it, or add --force to replace it.",
            SAFE(path));
    Text *cause = TEXT(error->lang, TEXT_LINE);
    if (file_can_write(autosave->path, cause) &&
        lock_take(&autosave->lock, autosave->path, cause) == LOCK_REFUSED)
        return refuse(error, "A running game is using '%s'. Choose another file.", SAFE(path));
    return autosave->lock.held || refuse(error, "Cannot write '%s'. %s", SAFE(path), cause->chars);
}

static void take_file(Autosave *autosave, const char *path) {
    char *real = path_resolve(path);
    LockResult result =
        path_is_read_only(real) ? LOCK_FAILED : lock_take(&autosave->lock, real, TEXT(LANG_EN, TEXT_WORD));
    if (result == LOCK_GRANTED) {
        autosave->path = real;
        autosave->in_saves_folder = false;
        return;
    }
    autosave->displaced = result == LOCK_REFUSED ? DISPLACED_BY_GAME : DISPLACED_BY_PROTECTION;
    free(real);
}

bool autosave_resume(Autosave *autosave, const char *path, Match *match, Text *error) {
    autosave_start(autosave, true);
    /* Locked before it is read, or its game could move on and end in between. */
    if (path_kind(path) == PATH_FILE) take_file(autosave, path);
    if (!load_file_to_go_on(path, match, error)) {
        autosave_end(autosave);
        return false;
    }
    autosave->written = save_text_write(&autosave->text, match);
    return true;
}

static bool write_file(Autosave *autosave, const Game *game, const char *json, Text *error) {
    if (autosave->in_saves_folder && !autosave->lock.held) {
        free(autosave->path);
        if (!saves_folder_new_path(game, &autosave->path, error)) return false;
    }
    WriteResult result = file_write_locked(autosave->path, json, strlen(json), &autosave->lock, error);
    if (result != WRITE_FOUND_ANOTHER || autosave->in_saves_folder) return result == WRITE_DONE;
    /* Another game has just made the file that the user named. */
    autosave->in_saves_folder = true;
    autosave->displaced = DISPLACED_BY_GAME;
    return write_file(autosave, game, json, text_clear(error));
}

bool autosave_write(Autosave *autosave, const Match *match, Text *error) {
    if (!autosave->wanted) return true;
    Text *cause = TEXT(error->lang, TEXT_LINE);
    char *json = save_text_write(&autosave->text, match);
    bool unchanged = autosave->written && strcmp(json, autosave->written) == 0;
    autosave->tried = time_now();
    autosave->failing = !unchanged && !write_file(autosave, match_game(match), json, cause);
    if (autosave->failing) {
        free(json);
        if (!autosave->path) return refuse(error, "The game could not be saved. %s", cause->chars);
        return refuse(error, "The game could not be saved to '%s'. %s", SAFE(autosave->path), cause->chars);
    }
    free(autosave->written);
    autosave->written = json;
    return true;
}

bool autosave_can_wait(const Autosave *autosave, const Match *match) {
    enum { BETWEEN_WRITES_MS = 500 };
    return !setup_has_person(&match->setup) && !match_is_over(match) && autosave->lock.held &&
           autosave->tried > 0 && time_now() - autosave->tried < BETWEEN_WRITES_MS;
}

static void tidy_beside(const char *path) {
    char *folder = path_folder(path);
    file_remove_draft(path);
    leftovers_remove(folder);
    free(folder);
}

void autosave_end(Autosave *autosave) {
    if (autosave->lock.held) tidy_beside(autosave->path);
    lock_release(&autosave->lock);
    save_text_free(&autosave->text);
    free(autosave->written);
    free(autosave->path);
    autosave_start(autosave, false);
}
