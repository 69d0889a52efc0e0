#include "judge/log/other_files.h"

#include "judge/log/log.h"

static const char spreadsheet[] = N_("It is a spreadsheet. Save it as CSV, and check that file.");
static const char document[] =
    N_("It is a document. Save what the program printed as plain text, and check that file.");
static const char archive[] =
    N_("It is a compressed archive, such as a zip. Extract it, and check the files in it.");
static const char picture[] =
    N_("It is a picture. Copy what the program printed into a text file, and check that.");
static const char program[] =
    N_("It is a program, not what it printed. Run it, keep its output in a file, and check that.");

bool other_file_is_binary(const char *bytes, size_t size, Text *message) {
    static const struct {
        const char *start, *inside, *advice;
    } kinds[] = {
        {"PK\3\4", "xl/workbook", spreadsheet},
        {"PK\3\4", "opendocument.spreadsheet", spreadsheet},
        {"PK\3\4", "word/document", document},
        {"PK\3\4", "opendocument.text", document},
        {"PK\3\4", "", archive},
        {"PK\5\6", "", archive},
        {"Rar!\x1A", "", archive},
        {"7z\xBC\xAF", "", archive},
        {"\x1F\x8B", "", archive},
        {"\xD0\xCF\x11\xE0", "",
         N_("It is an old Excel or Word file. Save it as CSV or as plain text, and check that.")},
        {"%PDF-", "", N_("It is a PDF. Save what the program printed as plain text, and check that file.")},
        {"\x89PNG", "", picture},
        {"\xFF\xD8\xFF", "", picture},
        {"GIF87a", "", picture},
        {"GIF89a", "", picture},
        {"RIFF", "WEBP", picture},
        {"\177ELF", "", program},
        {"MZ\x90", "", program},
        {"\xCF\xFA\xED\xFE", "", program},
    };
    for (int i = 0; i < COUNT(kinds); i++) {
        if (!text_starts_with(bytes, kinds[i].start)) continue;
        if (*kinds[i].inside && !span_contains((Span){bytes, bytes + size}, kinds[i].inside)) continue;
        text_add(message, tr(message->lang, kinds[i].advice));
        return true;
    }
    return false;
}

static int count_lines_of_code(const char *text) {
    static const char *const starts[] = {"import ", "from ", "def ",   "print(",   "while ",
                                         "if ",     "for ",  "return", "#include", "int main",
                                         "printf(", "cout",  "public "};
    int count = 0;
    for (const char *line = text; *line; line += strcspn(line, "\n")) {
        line += strspn(line, " \t\n");
        for (int i = 0; i < COUNT(starts); i++)
            count += *line == *starts[i] && text_starts_with(line, starts[i]);
    }
    return count;
}

/* A log may quote some of its program, and a program's comments may quote a few rows. */
static bool is_source_code(const char *name, const char *text, int rows) {
    enum { FEW = 3 };
    const char *dot = strrchr(name, '.');
    bool named_as_code = dot && word_find(dot + 1, WORDS("py", "c", "cpp", "cc", "h", "java")) >= 0;
    int lines = count_lines_of_code(text);
    if (named_as_code || (rows == 0 && strstr(text, "@recreo") && !strstr(text, "Traceback")))
        return lines > 0;
    return lines >= FEW && rows < FEW && !strstr(text, "Traceback");
}

static const char *advice_for_text(const char *name, const char *text, int rows) {
    const char *start = text + strspn(text, " \t\n");
    if (text_starts_with(start, "{\\rtf"))
        return N_("It is rich text (RTF). Save it as plain text, and check that file.");
    if (*start == '{' && strstr(text, "\"nbformat\""))
        return N_("It is a notebook. Copy what the program printed into a text file, and check that.");
    if (*start == '{' && strstr(text, "\"format\"") && strstr(text, "\"recreo\""))
        return N_("It is a saved game, not a log. Export it as CSV, and check that file.");
    if (*start == '<' && strstr(text, "</svg>") && !strstr(text, "</html>")) return picture;
    if (*start == '<' && (strstr(text, "</html>") || strstr(text, "</HTML>") || strstr(text, "<body")))
        return N_("It is a web page (HTML). Copy what the program printed into a text file, and check that.");
    return is_source_code(name, text, rows) ? program : NULL;
}

bool other_file_is_text(const char *name, const char *text, int rows, Text *message) {
    const char *advice = advice_for_text(name, text, rows);
    if (advice) text_add(text_clear(message), tr(message->lang, advice));
    return advice != NULL;
}

bool other_file_is_clutter(const char *name) {
    return *name == '.' || strstr(name, "Zone.Identifier") ||
           word_find(name, WORDS("desktop.ini", "Thumbs.db", "__MACOSX", "__pycache__")) >= 0;
}
