/* Files that people hand in by mistake for a log. Each function says what the file is and what to do, and
 * returns whether it did. */
#pragma once

#include "base/text/text.h"

/* By its first bytes: a zip, a PDF, a picture and the like, which cannot be a log. */
bool other_file_is_binary(const char *bytes, size_t size, Text *message);

/* A notebook, a web page, rich text, a save or a program. These may hold a log, so ask only about one that
 * failed. `rows` is how many rows were found in it. */
bool other_file_is_text(const char *name, const char *text, int rows, Text *message);

/* What a system leaves in folders and zips, by its name alone. */
bool other_file_is_clutter(const char *name);
