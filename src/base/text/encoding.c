#include "base/text/encoding.h"

#include "base/text/utf8.h"

const char *const encoding_names[ENCODING_COUNT] = {"UTF-8", "UTF-16LE", "UTF-16BE", "WINDOWS-1252"};

/* Whether it starts with this byte-order mark, or with two characters whose high byte is zero. */
static bool starts_as_utf16(const char *data, size_t size, const char *mark, int high) {
    if (strncmp(data, mark, 2) == 0) return true;
    return size >= 4 && !data[high] && !data[high + 2] && data[1 - high] && data[3 - high];
}

Encoding encoding_of_log(const char *data, size_t size) {
    if (starts_as_utf16(data, size, "\xFF\xFE", 1)) return ENCODING_UTF16_LE;
    return starts_as_utf16(data, size, "\xFE\xFF", 0) ? ENCODING_UTF16_BE : ENCODING_UTF8;
}

Encoding encoding_of_save(const char *data, size_t size) {
    Encoding encoding = encoding_of_log(data, size);
    return encoding == ENCODING_UTF8 && !utf8_is_valid(data) ? ENCODING_WINDOWS_1252 : encoding;
}
