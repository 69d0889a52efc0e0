#include "base/text/lang.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

/* po/es.po as a little-endian .mo file: a header, then two tables of (length, offset), sorted by English. */
extern const unsigned char spanish_catalogue[];
enum { MO_COUNT = 8, MO_ORIGINALS = 12, MO_TRANSLATIONS = 16, MO_ENTRY_SIZE = 8, MO_ENTRY_OFFSET = 4 };

static uint32_t word_at(uint32_t offset) {
    const unsigned char *bytes = spanish_catalogue + offset;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static const char *entry(uint32_t table, uint32_t index) {
    uint32_t start = word_at(table) + index * MO_ENTRY_SIZE;
    return (const char *)spanish_catalogue + word_at(start + MO_ENTRY_OFFSET);
}

static const char *translation(Lang lang, const char *english) {
    /* The catalogue files its own header under the empty string. */
    if (lang == LANG_EN || !*english) return NULL;
    for (uint32_t low = 0, high = word_at(MO_COUNT); low < high;) {
        uint32_t middle = (low + high) / 2;
        int order = strcmp(english, entry(MO_ORIGINALS, middle));
        if (order == 0) return entry(MO_TRANSLATIONS, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *tr(Lang lang, const char *english) {
    const char *found = translation(lang, english);
    return found ? found : english;
}

const char *tr_count(Lang lang, const char *one, const char *many, int count) {
    const char *found = translation(lang, one);
    if (!found) return count == 1 ? one : many;
    /* The plural is stored right after the singular's zero byte. */
    return count == 1 ? found : found + strlen(found) + 1;
}

const char *lang_sentence(int index) {
    uint32_t after_header = (uint32_t)index + 1;
    return after_header < word_at(MO_COUNT) ? entry(MO_ORIGINALS, after_header) : NULL;
}

const char *lang_code(Lang lang) {
    return lang == LANG_ES ? "es" : "en";
}

Lang lang_of_locale(const char *name) {
    return strncmp(name, "es", 2) == 0 && !isalpha((unsigned char)name[2]) ? LANG_ES : LANG_EN;
}
