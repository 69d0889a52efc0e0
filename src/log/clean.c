#include "log/clean.h"

enum { ESCAPE = 27, BELL = 7 };

/* Steps past what follows an escape, as ECMA-48 shapes it, and never past the end of the line. */
static const char *skip_escape_code(const char *at, const char *end) {
    if (at < end && *at == ']') {
        while (at < end && (unsigned char)*at >= ' ') at++;
        return at + (at < end && *at == BELL);
    }
    bool has_parameters = at < end && *at == '[';
    at += has_parameters;
    while (at < end && *at >= ' ' && *at <= (has_parameters ? '?' : '/')) at++;
    return at + (at < end && *at >= '0' && *at <= '~');
}

/* What word processors and spreadsheets put in place of a space or a minus, and marks of no width. */
static const char *replace_lookalike(const char *at, const char *end, char **out) {
    static const struct {
        const char *character;
        char plain;
    } lookalikes[] = {{"\u00A0", ' '}, {"\u202F", ' '}, {"\u2212", '-'}, {"\u2013", '-'}, {"\u201C", '"'},
                      {"\u201D", '"'}, {"\uFEFF", 0},   {"\u200B", 0},   {"\u200E", 0}};
    for (int i = 0; i < COUNT(lookalikes); i++) {
        if (*at != *lookalikes[i].character) continue;
        size_t length = strlen(lookalikes[i].character);
        if (length > (size_t)(end - at) || memcmp(at, lookalikes[i].character, length) != 0) continue;
        if (lookalikes[i].plain) *(*out)++ = lookalikes[i].plain;
        return at + length;
    }
    *(*out)++ = *at;
    return at + 1;
}

char *log_clean(const char *text, size_t size) {
    char *clean = allocate(size + 1, 1), *out = clean;
    for (const char *at = text, *end = text + size; at < end;) {
        unsigned char byte = (unsigned char)*at++;
        if (byte >= 0x80) {
            at = replace_lookalike(at - 1, end, &out);
        } else if (byte >= ' ' || byte == '\n' || byte == '\t') {
            *out++ = (char)byte;
        } else if (byte == ESCAPE) {
            at = skip_escape_code(at, end);
            if (at[-1] != 'm')
                *out++ = ' '; /* a colour takes no room, but moving the cursor parts two words */
        } else if (byte == '\r') {
            /* A CRLF that went through Windows' text mode has two CRs. */
            if (end - at >= 2 && at[0] == '\r' && at[1] == '\n') at++;
            if (at == end || *at != '\n') *out++ = '\n';
        }
    }
    return clean;
}
