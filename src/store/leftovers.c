#include "store/leftovers.h"

#include "os/file.h"
#include "os/folder.h"
#include "os/time.h"

static const int64_t DAY_NANOSECONDS = INT64_C(24) * 60 * 60 * 1000000000;

/* The folder may be the user's own, so only the names that Recreo gives count. */
static bool is_leftover(const char *name) {
    if (!text_starts_with(name, HIDDEN_PREFIX)) return false;
    const char *rest = name + strlen(HIDDEN_PREFIX);
    const char *ending = path_ending(rest);
    return strcmp(ending, "lock") == 0 || strcmp(ending, "draft") == 0 ||
           (!*ending && strlen(rest) == strlen("XXXXXX"));
}

void leftovers_remove(const char *folder) {
    Listing listing = {0};
    folder_scan(folder, &listing, TEXT(LANG_EN, TEXT_WORD));
    for (int i = 0; i < listing.count; i++) {
        const FolderEntry *entry = &listing.entries[i];
        if (entry->kind != PATH_FILE || !is_leftover(path_name(entry->path))) continue;
        if (time_of_day() - path_changed(entry->path) < DAY_NANOSECONDS) continue;
        Lock lock = {0};
        lock_take_leftover(&lock, entry->path);
        lock_release(&lock);
    }
    listing_free(&listing);
}
