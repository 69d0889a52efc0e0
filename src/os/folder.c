#include "os/folder.h"

#include "base/text/words.h"

static int by_name(const void *a, const void *b) {
    return word_compare(path_name(((const FolderEntry *)a)->path), path_name(((const FolderEntry *)b)->path));
}

bool folder_list(const char *path, Listing *listing, Text *error) {
    if (!folder_scan(path, listing, error)) return false;
    if (listing->count > 0) qsort(listing->entries, (size_t)listing->count, sizeof(FolderEntry), by_name);
    return true;
}

void listing_free(Listing *listing) {
    for (int i = 0; i < listing->count; i++) free(listing->entries[i].path);
    free(listing->entries);
}
