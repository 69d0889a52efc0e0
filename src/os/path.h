/* Names of files, and what lies at them. Paths are UTF-8, and of any length. */
#pragma once

#include "base/base.h"

typedef enum { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER } PathKind;

/* It follows links. PATH_OTHER is a device or a pipe. */
PathKind path_kind(const char *path);

/* True for a broken link too. */
bool path_is_taken(const char *path);

/* When it last changed, in nanoseconds since 1970; 0 if it is missing. */
int64_t path_changed(const char *path);

/* True for a file that is there, and is marked or kept from being written. */
bool path_is_read_only(const char *path);

bool path_is_same(const char *a, const char *b);

/* Whether it is where standard output goes, as /dev/stdout is. */
bool path_is_output(const char *path);

/* The caller frees these two. Resolving follows links, so that replacing a file does not replace a link to
 * it; a path that leads nowhere is only copied. */
char *path_resolve(const char *path);
char *path_join(const char *folder, const char *name);

/* Recreo's own hidden files have names that start so. */
#define HIDDEN_PREFIX ".recreo-"

/* The path of one that lies beside `path`: ".recreo-NAME.ENDING"; and the folder that both are in. The caller
 * frees these. */
char *path_hidden_beside(const char *path, const char *ending);
char *path_folder(const char *path);

/* The last part; and what follows the last dot in it, or "". */
const char *path_name(const char *path);
const char *path_ending(const char *path);

/* For os/ alone: the characters that separate the parts of a path. */
extern const char system_path_separators[];
