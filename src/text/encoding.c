#include "text/encoding.h"

#include "text/utf8.h"

#include <string.h>

const char *const encoding_names[ENCODING_COUNT] = {"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252"};

/* Windows-1252 text almost never spells an accented letter of UTF-8 by chance, while a UTF-8 program may well
 * print stray bytes, such as a table drawn with character 219. */
static bool is_utf8(const char *data, size_t size) {
    bool broken = false;
    for (const char *cursor = data; cursor < data + size;) {
        const char *start = cursor;
        uint32_t character = utf8_next(&cursor);
        if (character >= 0xA1 && character <= 0xFF) return true;
        broken |= character == UTF8_BROKEN && cursor == start + 1;
        cursor += character == 0;
    }
    return !broken;
}

Encoding encoding_guess(const char *data, size_t size) {
    if (strncmp(data, "\xFF\xFE", 2) == 0) return ENCODING_UTF16_LE;
    if (strncmp(data, "\xFE\xFF", 2) == 0) return ENCODING_UTF16_BE;
    if (strncmp(data, UTF8_MARK, strlen(UTF8_MARK)) == 0) return ENCODING_UTF8;

    /* Latin text in UTF-16 has a zero in every other byte. */
    size_t zeros[2] = {0}, sample = size < 256 ? size : 256;
    for (size_t i = 0; i < sample; i++) zeros[i % 2] += data[i] == '\0';
    if (zeros[1] > sample / 4 && zeros[0] < sample / 16 + 1) return ENCODING_UTF16_LE;
    if (zeros[0] > sample / 4 && zeros[1] < sample / 16 + 1) return ENCODING_UTF16_BE;

    return is_utf8(data, size) ? ENCODING_UTF8 : ENCODING_WINDOWS_1252;
}
