#include "base/text/wrap.h"

#include "base/text/utf8.h"

Wrap wrap_start(const char *text, int columns) {
    return (Wrap){.rest = text, .columns = max_int(columns, 2)};
}

static int hanging_indent(const char *paragraph) {
    size_t indent = strspn(paragraph, " ");
    size_t digits = strspn(paragraph + indent, "0123456789");
    if (digits > 0 && text_starts_with(paragraph + indent + digits, ". ")) return (int)(indent + digits + 2);
    return (int)indent + (text_starts_with(paragraph + indent, "- ") ? 2 : 0);
}

/* Where the line that starts at `start`, in column `column`, must end. */
static const char *line_end(Wrap *wrap, const char *start, int column) {
    const char *cursor = start, *last_space = NULL;
    while (*cursor && *cursor != '\n') {
        const char *here = cursor;
        uint32_t character = utf8_next(&cursor);
        if (character == '\t') {
            wrap->hang = column;
            last_space = NULL;
            continue;
        }
        /* "50 %" is never broken. */
        if (character == ' ' && here > start && here[-1] != ' ' && *cursor != '%') last_space = here;
        column += utf8_character_width(character);
        if (column > wrap->columns && here > start) return last_space ? last_space : here;
    }
    return cursor;
}

bool wrap_next(Wrap *wrap, Text *line) {
    if (!*wrap->rest) return false;
    if (!wrap->continued) wrap->hang = hanging_indent(wrap->rest);
    int indent = wrap->continued ? min_int(wrap->hang, wrap->columns / 2) : 0;
    const char *end = line_end(wrap, wrap->rest, indent);

    text_printf(text_clear(line), "%*s", indent, "");
    while (wrap->rest < end) {
        uint32_t character = utf8_next(&wrap->rest);
        if (character != '\t') text_add_character(line, character);
    }
    wrap->rest += strspn(wrap->rest, " ");
    wrap->continued = *wrap->rest != '\n';
    if (!wrap->continued) wrap->rest++;
    return true;
}

int wrap_count_lines(const char *text, int columns) {
    Wrap wrap = wrap_start(text, columns);
    Text *line = TEXT(LANG_EN, TEXT_WORD);
    int count = 0;
    while (wrap_next(&wrap, line)) count++;
    return count;
}
