/* A 64-bit digest (FNV-1a), to notice that something has changed or is the same. It keeps no secret, and does
 * not stand up to someone who works to make two digests equal. Digests are stored, so it must never change.
 */
#pragma once

#include "base/text/text.h"

#define DIGEST_START UINT64_C(0xCBF29CE484222325)

/* Each of these returns the digest with more added to it. */
static inline uint64_t digest_bytes(uint64_t digest, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) digest = (digest ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001B3);
    return digest;
}

/* With its zero byte, so that "ab" and "c" differ from "a" and "bc". */
static inline uint64_t digest_text(uint64_t digest, const char *text) {
    return digest_bytes(digest, text, strlen(text) + 1);
}

/* In hexadecimal, until the end of the enclosing block. */
#define DIGEST_TEXT(digest) text_printf(TEXT(LANG_EN, TEXT_WORD), "%016llx", (unsigned long long)(digest))

static inline uint64_t digest_parse(const char *text) {
    return strtoull(text, NULL, 16);
}
