#include "base/text/text.h"

#include "base/text/utf8.h"

#include <stdarg.h>
#include <stdio.h>

static const char ellipsis[] = "…";

Text text_new(Lang lang) {
    return (Text){.chars = allocate(TEXT_WORD, 1), .capacity = TEXT_WORD, .lang = lang, .grows = true};
}

void text_free(Text *text) {
    assert(text->grows);
    free(text->chars);
    text->chars = NULL;
}

Text *text_clear(Text *text) {
    text->length = 0;
    text->cut = false;
    text->chars[0] = '\0';
    return text;
}

/* The bytes that can still be added. One more is always kept for the final zero. */
static size_t room_in(const Text *text) {
    return text->capacity - 1 - text->length;
}

/* It at least doubles, so that adding piece by piece takes linear time. */
static void grow(Text *text, size_t wanted) {
    text->capacity = text->length + wanted + 1 + text->capacity;
    text->chars = reallocate(text->chars, text->capacity, 1);
}

/* The text is full. Its last characters give way to the ellipsis, and none is left in halves. */
static void mark_cut(Text *text) {
    assert(text->capacity >= sizeof ellipsis);
    size_t end = text->capacity - sizeof ellipsis;
    while (end > 0 && utf8_is_continuation(text->chars[end])) end--;
    memcpy(text->chars + end, ellipsis, sizeof ellipsis);
    text->length = end + strlen(ellipsis);
    text->cut = true;
}

/* Accounts for `wanted` bytes, of which as many as fit were just written. */
static void extend(Text *text, size_t wanted) {
    if (wanted > room_in(text)) {
        mark_cut(text);
        return;
    }
    text->length += wanted;
    text->chars[text->length] = '\0';
}

const char *text_add_part(Text *text, const char *chars, size_t length) {
    if (text->cut) return text->chars;
    if (text->grows && length > room_in(text)) grow(text, length);
    memcpy(text->chars + text->length, chars, length < room_in(text) ? length : room_in(text));
    extend(text, length);
    return text->chars;
}

const char *text_add(Text *text, const char *chars) {
    return text_add_part(text, chars, strlen(chars));
}

const char *text_add_character(Text *text, uint32_t character) {
    char encoded[UTF8_MAX_BYTES + 1];
    return text_add(text, utf8_write(character, encoded));
}

const char *text_add_safely(Text *text, const char *untrusted) {
    while (*untrusted && !text->cut) {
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
    if (columns < 0) return text_printf(text, "%*s%s", spaces, "", chars);
    return text_printf(text, "%s%*s", chars, spaces, "");
}

PRINTF_LIKE(2, 0) static void add_formatted(Text *text, const char *format, va_list values) {
    if (text->cut) return;
    va_list again;
    va_copy(again, values);
    int printed = vsnprintf(text->chars + text->length, room_in(text) + 1, format, values);
    size_t wanted = (size_t)max_int(0, printed);
    if (text->grows && wanted > room_in(text)) {
        grow(text, wanted);
        vsnprintf(text->chars + text->length, room_in(text) + 1, format, again);
    }
    va_end(again);
    extend(text, wanted);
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
