#include "grader/run/source.h"

#include "base/text/words.h"
#include "os/path.h"

#include <ctype.h>

bool source_has_ending(const char *name) {
    Language unused;
    return language_of_file(name, &unused) || word_find(path_ending(name), WORDS("h", "hpp")) >= 0;
}

static size_t quoted_length(const char *text, Language language) {
    bool is_triple = !languages[language].is_compiled && text[1] == *text && text[2] == *text;
    size_t quotes = is_triple ? 3 : 1, length = quotes;
    while (text[length] && (is_triple || text[length] != '\n') && strncmp(text + length, text, quotes) != 0)
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return text[length] == *text ? length + quotes : length;
}

static size_t comment_length(const char *text, Language language) {
    if (text_starts_with(text, !languages[language].is_compiled ? "#" : "//")) return strcspn(text, "\r\n");
    if (!languages[language].is_compiled || !text_starts_with(text, "/*")) return 0;
    const char *end = strstr(text + 2, "*/");
    return end ? (size_t)(end + 2 - text) : strlen(text);
}

char *source_code(const char *text, Language language) {
    char *code = copy_of(text);
    for (char *at = code; *at;) {
        bool is_quote = *at == '"' || *at == '\'';
        size_t length = is_quote ? quoted_length(at, language) : comment_length(at, language);
        bool may_hold_calls = is_quote && !languages[language].is_compiled && at > code &&
                              tolower((unsigned char)at[-1]) == 'f';
        if (!may_hold_calls) memset(at, ' ', length);
        at += length > 0 ? length : 1;
    }
    return code;
}

size_t source_name_length(const char *code) {
    size_t length = 0;
    while (isalnum((unsigned char)code[length]) || code[length] == '_' || (unsigned char)code[length] >= 0x80)
        length++;
    return length;
}

/* A type in Java may end with any bracket, so a method is known by what follows its parameters. */
static bool has_java_body(const char *after) {
    after += strspn(after, " \t");
    if (*after != '(') return false;
    after += strcspn(after, ")");
    if (*after) after += 1 + strspn(after + 1, " \t\r\n");
    return *after == '{' || text_starts_with(after, "throws");
}

/* In C, a name that follows a type is being declared, and is defined if a body comes before a semicolon. */
static void note_mention(Mentions *mentions, Language language, const char *word_before, const char *after) {
    bool declares = *word_before && word_find(word_before, WORDS("return", "else", "do", "case")) < 0;
    bool is_assigned = after[strspn(after, " ")] == '=';
    if (!languages[language].is_compiled) declares = strcmp(word_before, "def") == 0 || is_assigned;
    if (language == LANGUAGE_JAVA) declares = has_java_body(after);
    mentions->uses += !declares;
    mentions->definitions +=
        declares && (!languages[language].is_compiled || after[strcspn(after, ";{")] == '{');
}

static void note_definition(Mentions *mentions, const char *spelling, const char *after, bool is_member) {
    text_add(TEXT_IN(LANG_EN, mentions->spelling), spelling);
    mentions->is_member = is_member;
    mentions->arguments = 1;
    for (; *after && *after != ')'; after++) mentions->arguments += *after == ',';
}

void source_count_mentions(const char *code, Language language, const char *function, Mentions *mentions) {
    Text *word = TEXT(LANG_EN, TEXT_WORD), *before = TEXT(LANG_EN, TEXT_WORD);
    int depth = 0;
    for (const char *at = code; *at;) {
        size_t length = source_name_length(at);
        if (length == 0) {
            depth += (*at == '{') - (*at == '}');
            /* Outside any braces, the *, > or bracket of a type does not part it from the name. */
            bool is_call = *at == '(' && (!languages[language].is_compiled || at[1] != '*');
            if (!isspace((unsigned char)*at) && (depth > 0 || is_call || !strchr("(*&>:", *at)))
                text_clear(before);
            at++;
            continue;
        }
        text_add_part(text_clear(word), at, length);
        at += length;
        if (word_is(word->chars, function)) {
            int known = mentions->definitions;
            note_mention(mentions, language, before->chars, at);
            if (mentions->definitions > known)
                note_definition(mentions, word->chars, at,
                                depth > 0 || (at - length > code && at[-1 - (long)length] == ':'));
        }
        text_add(text_clear(before), word->chars);
    }
}

bool source_brings_in(const char *text, const char *file_name) {
    Language language;
    if (!language_of_file(file_name, &language)) return false;
    Text *wanted = TEXT(LANG_EN, TEXT_LINE);
    size_t length =
        strlen(file_name) - (!languages[language].is_compiled ? strlen(path_ending(file_name)) + 1 : 0);
    text_add_part(wanted, file_name, length);
    for (const char *line = text; *line; line += strcspn(line, "\n")) {
        line += strspn(line, " \t\r\n");
        if (!text_starts_with(line, "import ") && !text_starts_with(line, "from ") &&
            !text_starts_with(line, "#include"))
            continue;
        const char *copy = text_add_part(TEXT(LANG_EN, TEXT_LINE), line, strcspn(line, "\n"));
        const char *found = strstr(copy + 1, wanted->chars);
        if (found && source_name_length(found - 1) == 0 && source_name_length(found + wanted->length) == 0)
            return true;
    }
    return false;
}

/* In Python, a text in triple quotes that starts its line is a comment too. */
char *source_without_comments(const char *text, Language language) {
    char *code = copy_of(text);
    bool starts_line = true;
    for (char *at = code; *at;) {
        bool is_quote = *at == '"' || *at == '\'';
        bool is_docstring =
            is_quote && starts_line && !languages[language].is_compiled && at[1] == *at && at[2] == *at;
        size_t length = is_quote ? quoted_length(at, language) : comment_length(at, language);
        starts_line = *at == '\n' || (starts_line && isspace((unsigned char)*at));
        if (!is_quote || is_docstring) memset(at, ' ', length);
        at += length > 0 ? length : 1;
    }
    return code;
}
