#include "base/data/csv.h"

#include "base/text/utf8.h"

Csv csv_new(char separator) {
    return (Csv){text_new(LANG_EN), separator};
}

static bool starts_formula(const char *text) {
    text += strspn(text, " \t\r\n\"");
    return *text && strchr("=+-@", *text);
}

static void start_cell(Csv *csv) {
    if (csv->in_row) text_add_part(&csv->text, &csv->separator, 1);
    csv->in_row = true;
}

/* A spreadsheet that expects another separator starts a cell after each of those, whatever our quotes say. */
static void add_cell(Csv *csv, const char *cell, bool guarded) {
    bool quoted = strpbrk(cell, ",;\t\r\n\"") != NULL;
    start_cell(csv);
    if (quoted) text_add(&csv->text, "\"");
    for (const char *at = cell; *at; at++) {
        bool may_start_cell = at == cell || (at[-1] != csv->separator && strchr(",;\t\n", at[-1]));
        if (guarded && may_start_cell && starts_formula(at)) text_add(&csv->text, "'");
        if (*at == '"') text_add(&csv->text, "\"");
        text_add_part(&csv->text, at, 1);
    }
    if (quoted) text_add(&csv->text, "\"");
}

void csv_add(Csv *csv, const char *cell) {
    add_cell(csv, cell, true);
}

void csv_add_verbatim(Csv *csv, const char *cell) {
    add_cell(csv, cell, false);
}

void csv_add_number(Csv *csv, double number) {
    Text *digits = TEXT(LANG_EN, TEXT_WORD);
    char *point = strchr(text_printf(digits, "%.10g", number), '.');
    if (point && csv->separator == ';') *point = ',';
    start_cell(csv);
    text_add(&csv->text, digits->chars);
}

void csv_end_row(Csv *csv) {
    text_add(&csv->text, "\n");
    csv->in_row = false;
}

static bool is_ascii(const char *text) {
    while (*text && !(*text & 0x80)) text++;
    return !*text;
}

char *csv_finish(Csv *csv) {
    /* Excel garbles accents without the mark, and scripts trip on it, so it is there only when needed. */
    if (is_ascii(csv->text.chars)) return csv->text.chars;
    Text marked = text_new(LANG_EN);
    text_printf(&marked, UTF8_MARK "%s", csv->text.chars);
    text_free(&csv->text);
    return marked.chars;
}

static const char *read_cell(const char *at, char separator, Text *cell) {
    for (bool quoted = false, first = true;
         *at && (quoted || (*at != separator && *at != '\r' && *at != '\n')); at++, first = false) {
        if (*at != '"' || (!quoted && !first))
            text_add_part(cell, at, 1);
        else if (quoted && at[1] == '"')
            text_add_part(cell, ++at, 1);
        else
            quoted = !quoted;
    }
    return at;
}

Field *csv_read(const char *text) {
    char separator = text[strcspn(text, ",;\t")];
    Field *rows = field_add(NULL, NULL, FIELD_LIST);
    Text cell = text_new(LANG_EN);
    for (const char *at = text + strspn(text, "\r\n"); *at; at += strspn(at, "\r\n")) {
        Field *row = field_add(rows, NULL, FIELD_LIST);
        for (bool more = true; more; at += more) {
            at = read_cell(at, separator, text_clear(&cell));
            field_add_text(row, NULL, cell.chars);
            more = *at && *at == separator;
        }
    }
    text_free(&cell);
    return rows;
}
