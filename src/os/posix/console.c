#include "os/console.h"

#include "base/text/utf8.h"
#include "os/posix/failure.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

static bool only_ascii;
static int failure;

static bool locale_is_utf8(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static const char *console_locale(const char *category) {
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < COUNT(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name) return name;
    }
    return "C";
}

void console_open(bool ascii) {
    /* The name counts too, since the locale that it names may not be installed. */
    const char *name = console_locale("LC_CTYPE");
    bool says_utf8 =
        strstr(name, "UTF-8") || strstr(name, "utf-8") || strstr(name, "utf8") || strstr(name, "UTF8");
    bool wants_utf8 = (setlocale(LC_CTYPE, "") && locale_is_utf8()) || says_utf8;
    /* Text is UTF-8 inside the program whatever is shown, and measuring it takes such a locale. */
    if (!locale_is_utf8() && !setlocale(LC_CTYPE, "C.UTF-8")) setlocale(LC_CTYPE, "UTF-8"); /* macOS's name */
    only_ascii = ascii || (isatty(STDOUT_FILENO) && !(wants_utf8 && locale_is_utf8()));
}

/* LANGUAGE is a list, the favourite first. As in other programs, LC_ALL=C turns it off. */
Lang console_language(void) {
    const char *all = getenv("LC_ALL"), *list = getenv("LANGUAGE");
    if (all && (strcmp(all, "C") == 0 || strcmp(all, "POSIX") == 0)) return LANG_EN;
    for (const char *name = list; name; name = strchr(name, ':')) {
        name += strspn(name, ":");
        Lang lang = lang_of_locale(name);
        if (strncmp(name, lang_code(lang), 2) == 0) return lang;
    }
    return lang_of_locale(console_locale("LC_MESSAGES"));
}

bool console_is_ascii(void) {
    return only_ascii;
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

void system_print_error(const char *text) {
    put(text, stderr);
}

bool console_flush(void) {
    if (!failure && fflush(stdout) == EOF) failure = errno;
    return !failure;
}

bool console_has_failed(void) {
    return failure != 0;
}

void console_explain_failure(Text *error) {
    if (failure == EPIPE) return;
    say(error, "The output could not be written. ");
    refuse_errno(error, failure);
}

bool console_is_terminal(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

bool console_size(int *columns, int *rows) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) return false;
    *columns = size.ws_col;
    *rows = size.ws_row;
    return true;
}

bool console_has_status_line(void) {
    return isatty(STDERR_FILENO);
}

int console_read(char *bytes, int room) {
    ssize_t got = read(STDIN_FILENO, bytes, (size_t)room);
    if (got > 0) return (int)got;
    return got < 0 && (errno == EINTR || errno == EAGAIN) ? 0 : CONSOLE_ENDED;
}

bool console_has_input(void) {
    int waiting = 0;
    return ioctl(STDIN_FILENO, FIONREAD, &waiting) == 0 && waiting > 0;
}

void console_without_locale(void (*function)(const char *), const char *argument) {
    char *locale = copy_of(setlocale(LC_CTYPE, NULL));
    setlocale(LC_CTYPE, "C");
    function(argument);
    setlocale(LC_CTYPE, locale);
    free(locale);
}
