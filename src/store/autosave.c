#include "store/autosave.h"

#include "record/save.h"
#include "store/json.h"
#include "store/load.h"
#include "store/lock.h"
#include "store/shelf.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void autosave_start(Autosave *autosave, bool wanted) {
    *autosave = (Autosave){.wanted = wanted, .shelved = true, .lock = LOCK_FAILED};
}

bool autosave_start_in(Autosave *autosave, const char *path, bool force, Text *error) {
    struct stat status;
    *autosave = (Autosave){.wanted = true, .lock = LOCK_FAILED};
    file_resolve(path, autosave->path);
    if (lstat(autosave->path, &status) != 0) return true;
    if (!S_ISREG(status.st_mode))
        return refuse(error, "'%s' is not an ordinary file, so a game cannot be kept in it.", SAFE(path));
    if (!force)
        return refuse(
            error, "'%s' already exists. Use 'recreo resume' to go on with it, or add --force to replace it.",
            SAFE(path));
    autosave->lock = lock_file(autosave->path);
    if (autosave->lock == LOCK_TAKEN)
        return refuse(error, "A running game is using '%s'. Choose another file.", SAFE(path));
    return autosave->lock >= 0 || file_refuse(error, errno);
}

static char *serialise(const Match *match) {
    Field *save = save_write(match);
    char *json = json_from_fields(save, false);
    field_free(save);
    return json;
}

bool autosave_resume(Autosave *autosave, const char *path, Match *match, Text *error) {
    struct stat status;
    autosave_start(autosave, true);
    /* Locked before it is read, or its game could move on and end in between. */
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode)) autosave->lock = lock_file(path);
    if (!load_file(path, match, error)) {
        autosave_end(autosave);
        return false;
    }
    autosave->shelved = autosave->lock < 0;
    autosave->displaced = autosave->lock == LOCK_TAKEN;
    if (!autosave->shelved) file_resolve(path, autosave->path);
    autosave->written = serialise(match);
    return true;
}

/* A first write must not replace a file that another game has just made. Some file systems have no links. */
static bool publish(const Draft *draft, const char *path, bool replaces) {
    if (!replaces && link(draft->path, path) == 0) {
        unlink(draft->path);
        return true;
    }
    if (!replaces && access(path, F_OK) == 0) {
        errno = EEXIST;
        return false;
    }
    return rename(draft->path, path) == 0;
}

static bool write_file(Autosave *autosave, const Game *game, const char *json, Text *error) {
    Draft draft;
    if (autosave->shelved && autosave->lock < 0 && !shelf_new_path(game, autosave->path, error)) return false;
    if (!draft_write(&draft, autosave->path, json, strlen(json), error)) return false;
    /* The lock goes with the new file into its place, so the path is never free. */
    lock_descriptor(draft.descriptor);
    if (publish(&draft, autosave->path, autosave->lock >= 0)) {
        if (autosave->lock >= 0) close(autosave->lock);
        autosave->lock = draft.descriptor;
        return true;
    }
    int cause = errno;
    draft_discard(&draft);
    if (cause != EEXIST || autosave->shelved) return file_refuse(error, cause);
    autosave->shelved = autosave->displaced = true;
    return write_file(autosave, game, json, error);
}

bool autosave_write(Autosave *autosave, const Match *match, Text *error) {
    if (!autosave->wanted) return true;
    Text *cause = TEXT(error->lang, TEXT_LINE);
    char *json = serialise(match);
    bool unchanged = autosave->written && strcmp(json, autosave->written) == 0;
    autosave->failing = !unchanged && !write_file(autosave, match_game(match), json, cause);
    if (autosave->failing) {
        free(json);
        return refuse(error, "The game could not be saved to '%s'. %s", SAFE(autosave->path), cause->chars);
    }
    free(autosave->written);
    autosave->written = json;
    autosave->finished = match_is_over(match);
    return true;
}

void autosave_end(Autosave *autosave) {
    if (autosave->lock >= 0) close(autosave->lock);
    if (autosave->finished && autosave->shelved) shelf_prune();
    free(autosave->written);
    autosave_start(autosave, false);
}
