/* Text files as people save them. */
#pragma once

#include "os/file.h"
#include "text/encoding.h"

/* Converts the bytes, and drops a byte-order mark. */
bool encoding_to_utf8(Bytes *bytes, Encoding encoding, Text *error);
