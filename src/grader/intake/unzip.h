/* Unpacking a zip that anyone may have made. Only plain files of a modest size come out, and only into the
 * folder. */
#pragma once

#include "base/text/text.h"

/* For each member that is left out: its name in the zip, and why. */
typedef void LeftOut(void *context, const char *name, const char *why);

typedef struct {
    size_t room; /* in bytes; it goes down as files are written */
    LeftOut *left_out;
    void *context;
} Unzipping;

bool is_zip_name(const char *path);

/* The folder must not exist yet. False if the zip cannot be read to its end. */
bool unzip(const char *zip, const char *folder, Unzipping *unzipping, Text *error);
