/* A private file that only grows, a line at a time. A failure says only its cause. */
#pragma once

#include "base/text/text.h"

/* Writes the line after the first `*size` bytes, waits until it is on the disk, and adds its length to the
 * size. After a failure the file holds nothing of it. A size of 0 makes the file, which only its owner may
 * read. */
bool journal_append(const char *path, size_t *size, const char *line, Text *error);

/* Gives the file this further ending. */
bool journal_set_aside(const char *path, const char *ending, Text *error);
