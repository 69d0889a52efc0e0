/* Characters: decoding them, measuring them, and finding stand-ins where only ASCII will do. All text inside
 * Recreo is UTF-8. These functions accept any bytes, and never read past the final zero. */
#pragma once

#include "base/text/width.h"

enum { UTF8_MAX_BYTES = 4, UTF8_BROKEN = 0xFFFD };

/* The byte-order mark. */
#define UTF8_MARK "\xEF\xBB\xBF"

/* Reads one character and steps past it. A malformed byte reads as UTF8_BROKEN. The end reads as 0, and the
 * cursor stays there. */
uint32_t utf8_next(const char **cursor);

/* Writes the character and a terminator. Returns `out`. */
char *utf8_write(uint32_t character, char out[UTF8_MAX_BYTES + 1]);

/* True for any byte of a character but its first. */
static inline bool utf8_is_continuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

/* In characters. */
int utf8_length(const char *text);
bool utf8_is_valid(const char *text);

/* True for what could move a cursor, or reorder the text around it. */
bool utf8_is_control(uint32_t character);

/* In terminal columns. */
int utf8_width(const char *text);

/* The nearest 7-bit character, '?' if there is none, or 0 for a mark that is better left out. */
char utf8_to_ascii(uint32_t character);
