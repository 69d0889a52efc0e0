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
const char *csv_guard(Text *guarded, const char *cell, char separator) {
    for (const char *at = cell; *at; at++) {
        bool may_start_cell = at == cell || (at[-1] != separator && strchr(",;\t\n", at[-1]));
        if (may_start_cell && starts_formula(at)) text_add(guarded, "'");
        text_add_part(guarded, at, 1);
    }
    return guarded->chars;
}

const char *csv_unguard(Text *plain, const char *cell) {
    for (const char *at = cell; *at; at++) {
        bool may_start_cell = at == cell || strchr(",;\t\n", at[-1]);
        bool is_guard = may_start_cell && *at == '\'' && starts_formula(at + 1);
        if (!is_guard) text_add_part(plain, at, 1);
    }
    return plain->chars;
}

/* A decimal comma needs no quotes, unless commas part the cells. */
static bool needs_quotes(const char *cell, char separator) {
    bool is_number = cell[strspn(cell, "0123456789,")] == '\0';
    return strchr(cell, separator) || (!is_number && strpbrk(cell, ",;\t\r\n\""));
}

void csv_add_verbatim(Csv *csv, const char *cell) {
    bool quoted = needs_quotes(cell, csv->separator);
    start_cell(csv);
    if (quoted) text_add(&csv->text, "\"");
    for (const char *at = cell; *at; at++) {
        if (*at == '"') text_add(&csv->text, "\"");
        text_add_part(&csv->text, at, 1);
    }
    if (quoted) text_add(&csv->text, "\"");
}

void csv_add(Csv *csv, const char *cell) {
    Text guarded = text_new(LANG_EN);
    csv_add_verbatim(csv, csv_guard(&guarded, cell, csv->separator));
    text_free(&guarded);
}

const char *csv_spell_number(Text *digits, double number, char separator) {
    size_t start = digits->length;
    text_printf(digits, "%.10g", number);
    char *point = strchr(digits->chars + start, '.');
    if (point && separator == ';') *point = ',';
    return digits->chars;
}

void csv_add_number(Csv *csv, double number) {
    csv_add_verbatim(csv, csv_spell_number(TEXT(LANG_EN, TEXT_WORD), number, csv->separator));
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

static bool ends_cell(char character, char separator) {
    return character == separator || character == '\n' || character == '\0';
}

static const char *after_spaces(const char *at, char separator) {
    while (*at == ' ' || (*at == '\t' && separator != '\t')) at++;
    return at;
}

/* NULL for a stray quote: one whose partner does not end the cell. */
static const char *closing_quote(const char *at, CsvDialect dialect) {
    for (int breaks = 0; *++at && breaks <= dialect.most_line_breaks; breaks += *at == '\n') {
        if (*at != '"') continue;
        if (at[1] != '"')
            return ends_cell(*after_spaces(at + 1, dialect.separator), dialect.separator) ? at : NULL;
        at++;
    }
    return NULL;
}

CsvCell csv_read_cell(const char **cursor, CsvDialect dialect) {
    const char *start = after_spaces(*cursor, dialect.separator);
    const char *quote = *start == '"' && !dialect.ignores_quotes ? closing_quote(start, dialect) : NULL;
    const char *end = quote ? quote : start;
    while (!ends_cell(*end, dialect.separator)) end++;
    *cursor = end;
    return quote ? (CsvCell){start + 1, quote, true} : (CsvCell){start, end, false};
}

const char *csv_cell_text(Text *text, CsvCell cell) {
    for (const char *at = cell.start; at < cell.end; at++) {
        if (cell.is_quoted && *at == '"') at++;
        text_add_part(text, at, 1);
    }
    return text->chars;
}
