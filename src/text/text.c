#include "text/text.h"

#include "text/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Text *text_clear(Text *text) {
    text->length = 0;
    text->chars[0] = '\0';
    return text;
}

static void drop_split_character(Text *text) {
    size_t start = text->length;
    while (start > 0 && (text->chars[--start] & 0xC0) == 0x80) continue;
    if (utf8_is_valid(text->chars + start)) return;
    text->length = start;
    text->chars[start] = '\0';
}

/* Accounts for `wanted` bytes, of which as many as fit were just written. */
static const char *extend(Text *text, size_t wanted) {
    bool fits = text->length + wanted < text->capacity;
    text->length = fits ? text->length + wanted : text->capacity - 1;
    text->chars[text->length] = '\0';
    if (!fits) drop_split_character(text);
    return text->chars;
}

const char *text_add_part(Text *text, const char *chars, size_t length) {
    size_t room = text->capacity - 1 - text->length;
    memcpy(text->chars + text->length, chars, length < room ? length : room);
    return extend(text, length);
}

const char *text_add(Text *text, const char *chars) {
    return text_add_part(text, chars, strlen(chars));
}

const char *text_add_character(Text *text, uint32_t character) {
    char encoded[UTF8_MAX_BYTES + 1];
    return text_add(text, utf8_encode(character, encoded));
}

const char *text_add_safely(Text *text, const char *untrusted) {
    while (*untrusted) {
        uint32_t character = utf8_next(&untrusted);
        text_add_character(text, utf8_is_control(character) ? '?' : character);
    }
    return text->chars;
}

const char *text_add_ascii(Text *text, const char *chars) {
    while (*chars) text_add_character(text, (uint32_t)utf8_to_ascii(utf8_next(&chars)));
    return text->chars;
}

const char *text_add_grouped(Text *text, uint64_t number) {
    if (number < 1000) return text_printf(text, "%u", (unsigned)number);
    text_add_grouped(text, number / 1000);
    /* Spanish-speaking countries disagree on the mark, and all read a space. */
    return text_printf(text, "%c%03u", text->lang == LANG_ES ? ' ' : ',', (unsigned)(number % 1000));
}

const char *text_add_padded(Text *text, const char *chars, int columns) {
    int spaces = max_int(0, abs(columns) - utf8_width(chars));
    return text_printf(text, "%*s%s%*s", columns < 0 ? spaces : 0, "", chars, columns < 0 ? 0 : spaces, "");
}

PRINTF_LIKE(2, 0) static void add_formatted(Text *text, const char *format, va_list values) {
    int wanted = vsnprintf(text->chars + text->length, text->capacity - text->length, format, values);
    extend(text, wanted < 0 ? 0 : (size_t)wanted);
}

const char *text_printf(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_formatted(text, format, values);
    va_end(values);
    return text->chars;
}

const char *say(Text *text, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add_formatted(text, tr(text->lang, format), values);
    va_end(values);
    return text->chars;
}

const char *say_count(Text *text, const char *one, const char *many, int count, ...) {
    va_list values;
    va_start(values, count);
    add_formatted(text, tr_count(text->lang, one, many, count), values);
    va_end(values);
    return text->chars;
}

Text *text_then(Text *text, const char *separator) {
    if (text->length > 0 && text->chars[text->length - 1] != '\n') text_add(text, separator);
    return text;
}

void text_add_alternative(Text *text, const char *item, int index, int count) {
    if (index > 0) text_add(text, index == count - 1 ? tr(text->lang, " or ") : ", ");
    text_add(text, item);
}
