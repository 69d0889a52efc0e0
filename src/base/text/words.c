#include "base/text/words.h"

#include "base/text/utf8.h"

#include <ctype.h>

/* The next character in lower case and without its accent, or 0 at the end. `inside` a word, spaces, hyphens
 * and underscores are skipped. A character with no Latin letter stays as it is, so that two foreign words
 * remain different. */
static uint32_t next_folded(const char **word, bool inside) {
    while (**word) {
        uint32_t character = utf8_next(word);
        char ascii = utf8_to_ascii(character);
        if (ascii == '?') return character;
        bool joins = inside && **word && strchr(" -_", ascii);
        if (ascii && !joins) return (uint32_t)tolower(ascii);
    }
    return 0;
}

static const char *word_fold(Text *folded, const char *word) {
    for (bool inside = false; *word; inside = true) text_add_character(folded, next_folded(&word, inside));
    return folded->chars;
}

bool word_is(const char *typed, const char *word) {
    for (bool inside = false;; inside = true) {
        uint32_t character = next_folded(&typed, inside);
        if (character != next_folded(&word, inside)) return false;
        if (!character) return true;
    }
}

int word_count(const char *const words[]) {
    int count = 0;
    while (words[count]) count++;
    return count;
}

int word_find(const char *typed, const char *const words[]) {
    for (int i = 0; words[i]; i++)
        if (word_is(typed, words[i])) return i;
    return -1;
}

/* Levenshtein's distance, for words shorter than TEXT_WORD. row[j] is the distance from the part of `a` that
 * has been read to the first j bytes of `b`. */
static int edit_distance(const char *a, const char *b) {
    int row[TEXT_WORD] = {0}, length = (int)strlen(b);
    for (int j = 0; j <= length; j++) row[j] = j;
    for (; *a; a++) {
        int diagonal = row[0];
        row[0]++;
        for (int j = 1; j <= length; j++) {
            int replaced = diagonal + (*a != b[j - 1]);
            diagonal = row[j];
            row[j] = min_int(replaced, min_int(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

void word_suggest(Text *text, const char *typed, const char *const words[]) {
    const char *folded = word_fold(TEXT(LANG_EN, TEXT_WORD), typed);
    int length = (int)strlen(folded);
    /* A word is near if it is within three edits, and within half the length of what was typed. */
    int best = min_int(3, (length + 1) / 2) + 1;
    const char *nearest = NULL;
    for (int i = 0; words[i]; i++) {
        const char *word = word_fold(TEXT(LANG_EN, TEXT_WORD), words[i]);
        bool overlaps = (length >= 3 && strstr(word, folded)) || (strlen(word) >= 5 && strstr(folded, word));
        int distance = overlaps ? 1 : edit_distance(folded, word);
        if (distance >= best) continue;
        best = distance;
        nearest = words[i];
    }
    if (nearest) say(text_then(text, " "), "Did you mean '%s'?", nearest);
}

int word_choose(const char *typed, const char *const words[], const char *subject, Text *error) {
    int found = word_find(typed, words);
    if (found >= 0) return found;
    Text *allowed = TEXT(error->lang, TEXT_LINE);
    for (int i = 0; words[i]; i++) text_add_alternative(allowed, words[i], i, word_count(words));
    say(error, "%s must be %s, not '%s'.", subject, allowed->chars, SAFE(typed));
    word_suggest(error, typed, words);
    return -1;
}

static const char digits[] = "0123456789";

/* Compares the numbers that both start with, however long, and steps past them. */
static int compare_numbers(const char **a, const char **b) {
    const char *first = *a + strspn(*a, "0");
    const char *second = *b + strspn(*b, "0");
    size_t first_length = strspn(first, digits);
    size_t second_length = strspn(second, digits);
    *a = first + first_length;
    *b = second + second_length;
    if (first_length != second_length) return first_length < second_length ? -1 : 1;
    return strncmp(first, second, first_length);
}

int word_compare(const char *a, const char *b) {
    const char *first = a, *second = b;
    while (*first || *second) {
        bool numbers = strspn(first, digits) > 0 && strspn(second, digits) > 0;
        int order = numbers ? compare_numbers(&first, &second)
                            : (int)next_folded(&first, false) - (int)next_folded(&second, false);
        if (order != 0) return order;
    }
    return strcmp(a, b);
}

char *word_trim(char *text) {
    static const char spaces[] = " \t\r\n";
    text += strspn(text, spaces);
    size_t length = strlen(text);
    while (length > 0 && strchr(spaces, text[length - 1])) length--;
    text[length] = '\0';
    return text;
}

const char **word_split(const char *list, char separator) {
    size_t count = 1, size = strlen(list) + 1;
    for (const char *at = list; *at; at++) count += *at == separator;
    /* One block holds the pointers, and after them a copy of the list that is cut up in place. */
    const char **items = (const char **)allocate(1, (count + 1) * sizeof *items + size);
    char *rest = memcpy((void *)(items + count + 1), list, size);
    for (size_t i = 0; i < count; i++) {
        char *item = rest;
        char *end = strchr(item, separator);
        if (end) {
            *end = '\0';
            rest = end + 1;
        }
        items[i] = word_trim(item);
    }
    return items;
}

bool number_parse(const char *typed, uint64_t *number) {
    uint64_t value = 0;
    if (!*typed) return false;
    for (; *typed; typed++) {
        unsigned digit = (unsigned)(*typed - '0');
        if (digit > 9 || value > (UINT64_MAX - digit) / 10) return false;
        value = value * 10 + digit;
    }
    *number = value;
    return true;
}

bool number_choose(const char *typed, uint64_t low, uint64_t high, const char *subject, uint64_t *number,
                   Text *error) {
    uint64_t value = 0;
    if (!number_parse(typed, &value) || value < low || value > high)
        return refuse(error, "%s must be a whole number from %llu to %llu, not '%s'.", subject,
                      (unsigned long long)low, (unsigned long long)high, SAFE(typed));
    *number = value;
    return true;
}

bool decimal_parse(const char *typed, double *number) {
    double whole = 0, divisor = 1;
    bool in_decimals = false, has_digit = false;
    for (; *typed; typed++) {
        bool is_digit = *typed >= '0' && *typed <= '9';
        if (!is_digit && (in_decimals || !strchr(".,", *typed))) return false;
        if (is_digit) whole = 10 * whole + (*typed - '0');
        if (in_decimals) divisor *= 10;
        in_decimals |= !is_digit;
        has_digit |= is_digit;
    }
    *number = whole / divisor;
    return has_digit;
}
