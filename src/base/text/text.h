/* Text that is built piece by piece, in one language. There are two kinds:
 * - A growing text is for data and for anything of unknown length. It is never cut, and it must be freed.
 * - A fixed text is for words on a screen. If they do not fit, it ends with "…" and takes no more. */
#pragma once

#include "base/base.h"
#include "base/text/lang.h"

typedef struct {
    char *chars;
    size_t length, capacity;
    Lang lang;
    bool grows;
    bool cut; /* a fixed text is full, and ends with "…" */
} Text;

enum { TEXT_WORD = 64, TEXT_LINE = 320, TEXT_PARAGRAPH = 2048, TEXT_PAGE = 12288 };

/* Room for any path that a system accepts. */
enum { TEXT_PATH = 4096 };

/* An empty growing text. Its `chars` may move whenever it is added to. */
Text text_new(Lang lang);
void text_free(Text *text);

/* An empty fixed text that lives until the end of the enclosing block. */
#define TEXT(language, size) (&(Text){.chars = (char[size]){0}, .capacity = (size), .lang = (language)})

/* An empty fixed text written into an existing array. */
#define TEXT_IN(language, array) \
    text_clear(&(Text){.chars = (array), .capacity = sizeof(array), .lang = (language)})

/* A copy of untrusted text, or of its start, that is fit to show. */
#define SAFE(untrusted) text_add_safely(TEXT(LANG_EN, TEXT_PATH), (untrusted))
#define SAFE_START(untrusted) text_add_safely(TEXT(LANG_EN, TEXT_WORD), (untrusted))

/* Each of these appends, and returns the whole text so far. */
const char *text_add(Text *text, const char *chars);
const char *text_add_part(Text *text, const char *chars, size_t length);
const char *text_add_character(Text *text, uint32_t character);
const char *text_add_safely(Text *text, const char *untrusted); /* with '?' for each control character */
const char *text_add_ascii(Text *text, const char *chars);      /* as utf8_to_ascii gives it */
const char *text_add_grouped(Text *text, uint64_t number);      /* 1,000,000 */
const char *text_add_padded(Text *text, const char *chars, int columns); /* aligned right if negative */
const char *text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* As text_printf, but they translate the format into the text's language first. `count` only chooses between
 * singular and plural: to print it, pass it again. */
const char *say(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
const char *say_count(Text *text, const char *one, const char *many, int count, ...) PRINTF_LIKE(3, 5);

/* Says why something cannot be done, and returns false. */
#define refuse(text, ...) (say((text), __VA_ARGS__), false)

Text *text_clear(Text *text);

/* Adds the separator unless the text, or its last line, is empty. Returns the text. */
Text *text_then(Text *text, const char *separator);

/* Adds item `index` of `count` to a list such as "a, b or c". */
void text_add_alternative(Text *text, const char *item, int index, int count);

static inline bool text_starts_with(const char *chars, const char *start) {
    return strncmp(chars, start, strlen(start)) == 0;
}
