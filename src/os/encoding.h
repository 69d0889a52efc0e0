/* Text files as people save them. Every file becomes UTF-8 here, by one call of the system's converter. */
#pragma once

#include "base/text/encoding.h"
#include "os/file.h"

/* Converts the bytes, and drops a byte-order mark. */
bool encoding_to_utf8(Bytes *bytes, Encoding encoding, Text *error);

/* The same, for a file whose every letter matters, such as a save or a sheet. */
bool encoding_decode(Bytes *bytes, Text *error);
