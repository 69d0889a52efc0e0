#include "grader/run/kit_folder.h"

#include "os/folder.h"
#include "os/scratch.h"

/* It is written once its lock is held, so a folder that is only being made is never taken for a leftover. */
#define MARKER "grading"

static void remove_if_abandoned(const char *folder) {
    char *marker = path_join(folder, MARKER);
    Lock lock = {0};
    if (scratch_is_ours(folder) && path_kind(marker) == PATH_FILE &&
        lock_take(&lock, marker, TEXT(LANG_EN, TEXT_WORD)) == LOCK_GRANTED)
        kit_folder_remove(folder, &lock);
    free(marker);
}

static void remove_leftovers_beside(const char *folder) {
    char *temporary = path_folder(folder);
    Listing listing;
    folder_scan(temporary, &listing, TEXT(LANG_EN, TEXT_WORD));
    for (int i = 0; i < listing.count; i++)
        if (text_starts_with(path_name(listing.entries[i].path), SCRATCH_PREFIX))
            remove_if_abandoned(listing.entries[i].path);
    listing_free(&listing);
    free(temporary);
}

/* A file system with no locks grants them all, and there every folder would look abandoned. */
static bool lock_holds(const char *marker) {
    Lock second = {0};
    bool is_refused = lock_take(&second, marker, TEXT(LANG_EN, TEXT_WORD)) == LOCK_REFUSED;
    lock_release(&second);
    return is_refused;
}

char *kit_folder_make(Lock *lock, Text *error) {
    char *folder = scratch_make(error);
    if (!folder) return NULL;
    char *marker = path_join(folder, MARKER);
    Text *unsaid = TEXT(LANG_EN, TEXT_WORD);
    if (lock_take(lock, marker, unsaid) == LOCK_GRANTED && lock_holds(marker)) {
        remove_leftovers_beside(folder); /* first, since they may have filled the disk */
        scratch_write(marker, "", 0, unsaid);
    }
    free(marker);
    return folder;
}

/* Windows removes no folder that has an open file. A compiler that a killed grader left running may write one
 * more file meanwhile; and no more after that, since its sources are gone. */
void kit_folder_remove(const char *folder, Lock *lock) {
    lock_release(lock);
    scratch_remove(folder);
    if (scratch_is_ours(folder)) scratch_remove(folder);
}
