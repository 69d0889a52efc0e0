/* Unpacking an archive that anyone may have made: a zip, a rar, a 7z or a tar, which may be gzipped. Its
 * contents say which it is. Only plain files of a modest size come out, and only into the folder. What cannot
 * come out is reported, and the rest is still unpacked. */
#pragma once

#include "base/text/text.h"

/* In bytes, for one class and for one submission. */
enum { MOST_UNPACKED_CLASS = 1 << 30, MOST_UNPACKED_SUBMISSION = 64 << 20 };

typedef struct {
    size_t room; /* in bytes; it goes down as files are written */
    /* The part of that room which this member must fit in, so that one student cannot use it all up. With no
     * function, there are no such parts. */
    size_t *(*share_for)(void *context, const char *name);
    void (*left_out)(void *context, const char *name, const char *why);
    void *context;
} Unpacking;

/* The dot at which an archive's ending starts, as in ".tar.gz"; NULL for any other name. */
const char *unpack_find_ending(const char *path);

/* The archive that a path such as "class.zip/ana.py" leads into; or NULL. The caller frees it. */
char *unpack_find_archive_above(const char *path);

/* The name of the folder that holds all its files, or "". The caller frees it. */
char *unpack_find_only_folder(const char *archive);

/* The folder must not exist yet. False if the archive cannot be read to its end. */
bool unpack(const char *archive, const char *folder, Unpacking *unpacking, Text *error);

/* Whether a file or a folder is one that systems, editors and tools leave in a project. */
bool unpack_skips(const char *name);
