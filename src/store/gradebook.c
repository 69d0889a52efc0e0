#include "store/gradebook.h"

#include "text/utf8.h"

#include <stdio.h>
#include <string.h>

static const char *const headings[] = {"file", "status", "moves", "winner", "line", "legal_with", "message"};

static bool starts_formula(const char *text) {
    text += strspn(text, " \"");
    return *text && strchr("=+-@", *text);
}

/* Where the separator is a semicolon, a spreadsheet starts a cell after each, whatever our quotes say. */
static void put_text(FILE *sheet, const char *text) {
    bool quoted = strpbrk(text, ",;\"") != NULL;
    if (quoted) fputc('"', sheet);
    for (const char *at = text; *at; at++) {
        if ((at == text || at[-1] == ';') && starts_formula(at)) fputc('\'', sheet);
        if (*at == '"') fputc('"', sheet);
        fputc(*at, sheet);
    }
    if (quoted) fputc('"', sheet);
}

static void put_cell(FILE *sheet, const Field *field) {
    if (field->kind == FIELD_NUMBER) fprintf(sheet, "%.0f", field->number);
    if (field->kind == FIELD_TEXT) put_text(sheet, field->text);
    FOR_EACH_FIELD(item, field) {
        put_cell(sheet, item);
        if (item->next) fputc(' ', sheet);
    }
}

static void put_rows(FILE *sheet, const Field *verdicts) {
    for (int i = 0; i < COUNT(headings); i++) fprintf(sheet, "%s%s", i > 0 ? "," : "", headings[i]);
    fputc('\n', sheet);
    FOR_EACH_FIELD(verdict, verdicts) {
        for (int i = 0; i < COUNT(headings); i++) {
            put_cell(sheet, field_find(verdict, headings[i]));
            fputc(i < COUNT(headings) - 1 ? ',' : '\n', sheet);
        }
    }
}

static bool is_ascii(const char *text) {
    while (*text && !(*text & 0x80)) text++;
    return !*text;
}

bool gradebook_write(const char *path, const Field *verdicts, Text *error) {
    Bytes bytes = {0};
    FILE *sheet = open_memstream(&bytes.data, &bytes.size);
    if (!sheet) abort();
    fputs(UTF8_MARK, sheet);
    put_rows(sheet, verdicts);
    if (fclose(sheet) != 0) abort();

    /* Excel garbles accents without the mark, and scripts trip on it, so it is there only when needed. */
    size_t skipped = is_ascii(bytes.data + strlen(UTF8_MARK)) ? strlen(UTF8_MARK) : 0;
    bool written = file_write(path, bytes.data + skipped, bytes.size - skipped, error);
    free(bytes.data);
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
