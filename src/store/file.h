/* Whole files in and out. A failure says only its cause: the caller knows what the file was for. */
#pragma once

#include "text/text.h"

enum { PATH_SIZE = 4096 };

/* Always followed by a zero byte. The owner frees `data`. */
typedef struct {
    char *data;
    size_t size;
} Bytes;

/* Says what an errno means, in the text's language, and returns false. */
bool file_refuse(Text *error, int number);

/* Up to MAX_RECORD_BYTES. */
bool file_read(const char *path, Bytes *bytes, Text *error);
bool file_read_descriptor(int descriptor, Bytes *bytes, Text *error);

/* Writes all or nothing: a file that was there stays whole until the new one is. */
bool file_write(const char *path, const void *data, size_t size, Text *error);

/* The two halves of that. A draft is a hidden file beside `path`, written through to the disk and left open.
 */
typedef struct {
    int descriptor;
    char path[PATH_SIZE];
} Draft;
bool draft_write(Draft *draft, const char *path, const void *data, size_t size, Text *error);
void draft_discard(Draft *draft);

/* Follows symbolic links, so that replacing a file does not replace a link to it. */
void file_resolve(const char *path, char resolved[PATH_SIZE]);

/* Whether it is where standard output goes, as /dev/stdout is. */
bool file_is_output(const char *path);

bool file_is_same(const char *a, const char *b);

/* What follows the name's last dot, or "". */
const char *file_ending(const char *path);
