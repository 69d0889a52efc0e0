/* Which encoding a file is in. The conversion is iconv's, Windows' own, or TextDecoder's in the page. None of
 * those tells encodings apart, and so this does, alike for all three. It looks only at what is certain: how
 * UTF-16 starts, and whether the bytes are UTF-8. A detector that counts letters errs on short files. */
#pragma once

#include "base/base.h"

typedef enum {
    ENCODING_UTF8,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE,
    ENCODING_WINDOWS_1252,
    ENCODING_COUNT
} Encoding;

/* Names that both of those know. */
extern const char *const encoding_names[ENCODING_COUNT];

/* A zero byte must follow the data. A log is UTF-16 if it starts as that, and is otherwise left as it is: the
 * referee's words are ASCII but for their accents, and anything may stand for those. */
Encoding encoding_of_log(const char *data, size_t size);

/* A save's names must be exact, so one that is not Unicode is Windows-1252, as docs/formats.md promises. */
Encoding encoding_of_save(const char *data, size_t size);
