/* Telling how a file's text is encoded. The conversion is iconv's natively, and TextDecoder's in the page. */
#pragma once

#include "text/base.h"

typedef enum {
    ENCODING_UTF8,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE,
    ENCODING_WINDOWS_1252,
    ENCODING_COUNT
} Encoding;

/* Names that both of those know. */
extern const char *const encoding_names[ENCODING_COUNT];

/* A zero byte must follow the data. */
Encoding encoding_guess(const char *data, size_t size);
