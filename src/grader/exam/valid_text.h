/* Text that may hold any bytes, as a student's does. JSON takes only UTF-8, so each of the other bytes
 * becomes U+FFFD. */
#pragma once

#include "base/data/field.h"
#include "base/text/text.h"
#include "base/text/utf8.h"

static inline void valid_text_add(Field *parent, const char *key, const char *untrusted) {
    Text valid = text_new(LANG_EN);
    while (*untrusted) text_add_character(&valid, utf8_next(&untrusted));
    field_add_text(parent, key, valid.chars);
    text_free(&valid);
}
