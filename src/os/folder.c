#include "os/folder.h"

void listing_free(Listing *listing) {
    for (int i = 0; i < listing->count; i++) free(listing->entries[i].path);
    free(listing->entries);
}
