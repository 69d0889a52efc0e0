#include "grader/run/marking.h"

#include "base/text/words.h"
#include "grader/run/conversation.h"
#include "grader/run/source.h"

#include <ctype.h>

/* The search is in `code`, which is the source with blanks for its comments and strings. */
typedef struct {
    Text *marked;
    const char *source, *code;
    const char *copied; /* in the code: how far the source has been copied */
} SourceMarking;

static void insert(SourceMarking *marking, const char *at, const char *words) {
    text_add_part(marking->marked, marking->source + (marking->copied - marking->code),
                  (size_t)(at - marking->copied));
    text_add(marking->marked, words);
    marking->copied = at;
}

static const char *skip_spaces(const char *at) {
    while (isspace((unsigned char)*at)) at++;
    return at;
}

/* The first of these characters that is inside no brackets; or the end. */
static const char *find_outside_brackets(const char *at, const char *wanted, const char *opening,
                                         const char *closing) {
    for (int depth = 0; *at && !(depth == 0 && strchr(wanted, *at)); at++)
        depth += (strchr(opening, *at) != NULL) - (strchr(closing, *at) != NULL);
    return at;
}

/* The last name before any size or default, unless that is the only one, and so a type. */
static bool add_parameters_name(Text *name, const char *at, const char *end) {
    int names = 0;
    while (at < end && *at != '[' && *at != '=') {
        size_t length = source_name_length(at);
        if (length > 0) text_add_part(text_clear(name), at, length);
        names += length > 0;
        at += length > 0 ? length : 1;
    }
    return names > 1;
}

static void write_entry(Text *entry, int index, const char *name, const char *parameters, bool with_probe) {
    Text *again = TEXT(LANG_EN, TEXT_PARAGRAPH), *numbers = TEXT(LANG_EN, TEXT_PARAGRAPH);
    int count = 0;
    for (const char *at = parameters; *at && *at != ')'; count++) {
        const char *end = find_outside_brackets(++at, ",)", "(<[", ")>]");
        Text *parameter = TEXT(LANG_EN, TEXT_WORD);
        if (!add_parameters_name(parameter, at, end)) break;
        if (count < TRACED_ARGUMENTS) {
            text_printf(text_then(again, ", "), "RECREO_PROBED(%d, %s)", count, parameter->chars);
            text_printf(numbers, ", RECREO_NUMBER(%s)", parameter->chars);
        } else {
            text_printf(again, ", %s", parameter->chars);
        }
        at = end;
    }
    if (with_probe && count > 0)
        text_printf(entry, " RECREO_ENTER(%d, %s(%s), ", index, name, again->chars);
    else
        text_printf(entry, " RECREO_ENTER(%d, 0, ", index);
    text_printf(entry, "%d%s) ", min_int(count, TRACED_ARGUMENTS), numbers->chars);
}

static void mark_returns(SourceMarking *marking, const char *at, const char *body_end) {
    while (at < body_end) {
        size_t length = source_name_length(at);
        bool is_return = length == strlen("return") && text_starts_with(at, "return");
        at += length > 0 ? length : 1;
        if (!is_return) continue;
        const char *end = find_outside_brackets(at, ";", "({", ")}"), *value = skip_spaces(at);
        bool is_string = value == end && *skip_spaces(marking->source + (at - marking->code)) == '"';
        if ((value == end && !is_string) || *value == '{') continue;
        insert(marking, at, " RECREO_RESULT(");
        insert(marking, end, ")");
        at = end;
    }
}

/* `after` follows the name. Returns where its body opens, or NULL if this is no definition. */
static const char *find_body(const char *after) {
    if (*after != '(') return NULL;
    const char *at = find_outside_brackets(after + 1, ")", "(", ")");
    at = skip_spaces(at + (*at != '\0'));
    if (text_starts_with(at, "const")) at = skip_spaces(at + strlen("const"));
    return *at == '{' ? at : NULL;
}

static int find_function(const TracedFunctions *traced, const char *name) {
    for (int i = 0; i < traced->count; i++)
        if (word_is(name, traced->names[i])) return i;
    return -1;
}

void marking_add_source(Text *marked, const char *source, const TracedFunctions *traced) {
    char *code = source_code(source, LANGUAGE_C);
    SourceMarking marking = {marked, source, code, code};
    for (const char *at = code; *at;) {
        size_t length = source_name_length(at);
        const char *name = text_add_part(TEXT(LANG_EN, TEXT_WORD), at, length);
        at += length > 0 ? length : 1;
        int index = length > 0 ? find_function(traced, name) : -1;
        const char *body = index >= 0 ? find_body(skip_spaces(at)) : NULL;
        if (!body) continue;
        Text *entry = TEXT(LANG_EN, TEXT_PAGE);
        write_entry(entry, index, name, skip_spaces(at), traced->with_probe & BIT(index));
        insert(&marking, body + 1, entry->chars);
        at = find_outside_brackets(body + 1, "}", "{", "}");
        if (traced->with_result & BIT(index)) mark_returns(&marking, body + 1, at);
    }
    insert(&marking, code + strlen(code), "");
    free(code);
}
