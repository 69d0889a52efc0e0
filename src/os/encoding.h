/* Text files as people save them. */
#pragma once

#include "base/text/encoding.h"
#include "os/file.h"

/* Converts the bytes, and drops a byte-order mark. */
bool encoding_to_utf8(Bytes *bytes, Encoding encoding, Text *error);
