#include "judge/log/clean.h"

#include "base/text/text.h"
#include "base/text/utf8.h"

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

/* What word processors and spreadsheets put in place of a space, a minus or a quote, in UTF-8 and in
 * Windows-1252; and marks of no width. Any other character is copied, whole or broken. */
static const char *replace_lookalike(const char *at, char **out) {
    static const struct {
        const char *character;
        char plain;
    } lookalikes[] = {{"\u00A0", ' '}, {"\u202F", ' '}, {"\u2212", '-'}, {"\u2013", '-'}, {"\u201C", '"'},
                      {"\u201D", '"'}, {"\uFEFF", 0},   {"\u200B", 0},   {"\u200E", 0},   {"\xA0", ' '},
                      {"\x96", '-'},   {"\x93", '"'},   {"\x94", '"'}};
    const char *end = at;
    utf8_next(&end);
    size_t length = (size_t)(end - at);
    for (int i = 0; i < COUNT(lookalikes); i++) {
        if (*at != *lookalikes[i].character || !text_starts_with(at, lookalikes[i].character)) continue;
        if (lookalikes[i].plain) *(*out)++ = lookalikes[i].plain;
        return end;
    }
    memcpy(*out, at, length);
    *out += length;
    return end;
}

char *log_clean(const char *text, size_t size) {
    char *clean = allocate(size + 1, 1), *out = clean;
    for (const char *at = text, *end = text + size; at < end;) {
        unsigned char byte = (unsigned char)*at++;
        if (byte >= 0x80) {
            at = replace_lookalike(at - 1, &out);
        } else if (byte >= ' ' || byte == '\n' || byte == '\t') {
            *out++ = (char)byte;
        } else if (byte == ESCAPE) {
            at = skip_escape_code(at, end);
            /* A colour, which ends in 'm', takes no room. But moving the cursor parts two words. */
            if (at[-1] != 'm') *out++ = ' ';
        } else if (byte == '\r') {
            /* A CRLF that went through Windows' text mode has two CRs. */
            if (end - at >= 2 && at[0] == '\r' && at[1] == '\n') at++;
            if (at == end || *at != '\n') *out++ = '\n';
        }
    }
    return clean;
}
