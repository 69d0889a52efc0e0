/* Reading and writing whole files. A file is never left half written: the new bytes go to a hidden draft
 * beside it, which is flushed to the disk and then renamed over it. A failure says only its cause, since the
 * caller knows what the file was for. */
#pragma once

#include "base/text/text.h"
#include "os/lock.h"
#include "os/path.h"

/* Always followed by a zero byte. The owner frees `data`. */
typedef struct {
    char *data;
    size_t size;
} Bytes;

/* A file, or standard input; up to MAX_FILE_BYTES. */
bool file_read(const char *path, Bytes *bytes, Text *error);
bool file_read_input(Bytes *bytes, Text *error);

/* Writes all or nothing. The draft's name starts with HIDDEN_PREFIX. A read-only file is refused, and a
 * device or a pipe is written to directly. */
bool file_write(const char *path, const void *data, size_t size, Text *error);

/* Whether a file could be written there now. It leaves nothing behind. */
bool file_can_write(const char *path, Text *error);

typedef enum { WRITE_DONE, WRITE_FAILED, WRITE_FOUND_ANOTHER } WriteResult;

/* As file_write, for a file that is kept locked. If `lock` is not held yet, there must be no file, and the
 * lock is taken. */
WriteResult file_write_locked(const char *path, const void *data, size_t size, Lock *lock, Text *error);

/* Removes the draft that a killed game left of this file, whose lock must be held. */
void file_remove_draft(const char *path);

void file_remove(const char *path);

/* The rest is for os/ alone. This writes a draft and puts it in the file's place. With `locked`, the caller
 * holds the file's lock. */
bool system_replace_file(const char *path, bool locked, const void *data, size_t size, Text *error);

/* For standard output, a device or a pipe, which must never be replaced. */
bool system_write_in_place(const char *path, const void *data, size_t size, Text *error);

/* Says that a file is already there, and returns false. */
bool system_refuse_existing(Text *error);
