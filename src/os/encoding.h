/* Text files as people save them. Every file becomes UTF-8 here, by one call of the system's converter. */
#pragma once

#include "base/text/encoding.h"
#include "os/file.h"

/* Converts the bytes, and drops a byte-order mark. */
bool encoding_to_utf8(Bytes *bytes, Encoding encoding, Text *error);

/* The same, for a file whose every letter matters, such as a save or a sheet. */
bool encoding_decode(Bytes *bytes, Text *error);

/* Each system's own converter, from an encoding whose characters are made of units of so many bytes. */
bool system_convert(Bytes *bytes, const char *encoding, size_t unit, Text *error);
