/* Files that are thrown away. They are not flushed to the disk, and any user can read them who can reach
 * them. */
#pragma once

#include "base/text/text.h"

#define SCRATCH_PREFIX "recreo-"

/* A new folder that only its owner may enter; or NULL. The caller frees the path. */
char *scratch_make(Text *error);

bool scratch_make_folder(const char *path, Text *error);

/* It makes the folders above the file, and refuses to replace one. */
bool scratch_write(const char *path, const void *data, size_t size, Text *error);

/* In one step, and over any file that is there. */
bool scratch_rename(const char *from, const char *to);

/* With all that is in it. It follows no link. */
void scratch_remove(const char *path);

/* A folder of this user's own, and no link to one. */
bool scratch_is_ours(const char *path);

bool scratch_is_link(const char *path);
