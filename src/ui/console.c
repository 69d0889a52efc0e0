#include "ui/console.h"

#include "text/utf8.h"
#include "text/wrap.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool only_ascii;
static int failure;

static bool locale_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

const char *console_locale(const char *category) {
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < COUNT(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name) return name;
    }
    return "C";
}

static bool locale_name_says_utf8(void) {
    const char *name = console_locale("LC_CTYPE");
    return strstr(name, "UTF-8") || strstr(name, "utf-8") || strstr(name, "utf8") || strstr(name, "UTF8");
}

void console_open(bool ascii) {
    bool wants_utf8 = (setlocale(LC_CTYPE, "") && locale_is_utf8()) || locale_name_says_utf8();
    /* Text is UTF-8 inside the program whatever is shown, and measuring it takes such a locale. */
    if (!locale_is_utf8()) setlocale(LC_CTYPE, "C.UTF-8");
    only_ascii = ascii || (isatty(STDOUT_FILENO) && !(wants_utf8 && locale_is_utf8()));
}

bool console_is_ascii(void) {
    return only_ascii;
}

bool console_has_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    return !refusal || !*refusal;
}

static bool put(const char *text, FILE *stream) {
    if (!only_ascii) return fputs(text, stream) != EOF;
    while (*text) {
        char character = utf8_to_ascii(utf8_next(&text));
        if (character && fputc(character, stream) == EOF) return false;
    }
    return true;
}

void console_print(const char *text) {
    if (!failure && !put(text, stdout)) failure = errno;
}

void console_print_line(const char *text) {
    console_print(text);
    console_print("\n");
}

void console_print_wrapped(const char *text) {
    Text *line = TEXT(LANG_EN, TEXT_PARAGRAPH);
    for (Wrap wrap = wrap_start(text, CONSOLE_COLUMNS); wrap_next(&wrap, line);)
        console_print_line(line->chars);
}

void console_complain(const char *text) {
    console_flush();
    put(text_printf(TEXT(LANG_EN, TEXT_PAGE), "recreo: %s\n", text), stderr);
}

bool console_flush(void) {
    if (!failure && fflush(stdout) == EOF) failure = errno;
    return !failure;
}

int console_failure(void) {
    return failure;
}
