/* Text files as people save them. */
#pragma once

#include "os/file.h"

/* Turns UTF-8, UTF-16 or Windows-1252, with a byte-order mark or without, into plain UTF-8. */
bool encoding_to_utf8(Bytes *bytes, Text *error);
