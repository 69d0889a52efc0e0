/* What the writers of files share. */
#pragma once

#include "base/base.h"

/* After a failure, errno says why. */
bool disk_write_all(int descriptor, const char *data, size_t size);

/* Without this a power cut could undo a file's new name. Some file systems cannot do it, and that is no
 * failure. */
void disk_sync_folder_of(const char *path);
