#include "store/gradebook.h"

#include "text/utf8.h"

static const char *const headings[] = {"file", "status", "moves", "winner", "line", "legal_with", "message"};

static bool starts_formula(const char *text) {
    text += strspn(text, " \"");
    return *text && strchr("=+-@", *text);
}

/* Where the separator is a semicolon, a spreadsheet starts a cell after each, whatever our quotes say. */
static void put_text(Text *sheet, const char *text) {
    bool quoted = strpbrk(text, ",;\"") != NULL;
    if (quoted) text_add(sheet, "\"");
    for (const char *at = text; *at; at++) {
        if ((at == text || at[-1] == ';') && starts_formula(at)) text_add(sheet, "'");
        if (*at == '"') text_add(sheet, "\"");
        text_add_part(sheet, at, 1);
    }
    if (quoted) text_add(sheet, "\"");
}

static void put_cell(Text *sheet, const Field *field) {
    if (field->kind == FIELD_NUMBER) text_printf(sheet, "%.0f", field->number);
    if (field->kind == FIELD_TEXT) put_text(sheet, field->text);
    FOR_EACH_FIELD(item, field) {
        put_cell(sheet, item);
        if (item->next) text_add(sheet, " ");
    }
}

static void put_rows(Text *sheet, const Field *verdicts) {
    for (int i = 0; i < COUNT(headings); i++) text_printf(sheet, "%s%s", i > 0 ? "," : "", headings[i]);
    text_add(sheet, "\n");
    FOR_EACH_FIELD(verdict, verdicts) {
        for (int i = 0; i < COUNT(headings); i++) {
            put_cell(sheet, field_find(verdict, headings[i]));
            text_add(sheet, i < COUNT(headings) - 1 ? "," : "\n");
        }
    }
}

static bool is_ascii(const char *text) {
    while (*text && !(*text & 0x80)) text++;
    return !*text;
}

bool gradebook_write(const char *path, const Field *verdicts, Text *error) {
    Text sheet = text_new(LANG_EN);
    text_add(&sheet, UTF8_MARK);
    put_rows(&sheet, verdicts);

    /* Excel garbles accents without the mark, and scripts trip on it, so it is there only when needed. */
    size_t skipped = is_ascii(sheet.chars + strlen(UTF8_MARK)) ? strlen(UTF8_MARK) : 0;
    bool written = file_write(path, sheet.chars + skipped, sheet.length - skipped, error);
    text_free(&sheet);
    return written;
}

bool gradebook_recognise(const char *text) {
    for (int i = 0; i < COUNT(headings); i++) {
        text += strspn(text, "\",;\t");
        if (strncmp(text, headings[i], strlen(headings[i])) != 0) return false;
        text += strlen(headings[i]);
    }
    return true;
}
