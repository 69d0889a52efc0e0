/* The C library garbles UTF-8 on a console, and changes line ends in a pipe. So a console is given
 * characters, and all else our own bytes. */
#include "os/windows/win32.h"

#include "os/console.h"

static bool only_ascii;
static DWORD failure;
static Text waiting;

void console_open(bool ascii) {
    only_ascii = ascii;
    waiting = text_new(LANG_EN);
}

Lang console_language(void) {
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_SPANISH ? LANG_ES : LANG_EN;
}

bool console_is_ascii(void) {
    return only_ascii;
}

static void add(Text *text, const char *chars) {
    (only_ascii ? text_add_ascii : text_add)(text, chars);
}

static bool put(DWORD stream, const Text *text) {
    HANDLE handle = GetStdHandle(stream);
    if (!win32_is_console(handle)) return win32_write_all(handle, text->chars, text->length);
    int count = 0;
    wchar_t *wide = win32_widen(CP_UTF8, text->chars, (int)text->length, &count);
    bool written = WriteConsoleW(handle, wide, (DWORD)count, &(DWORD){0}, NULL);
    free(wide);
    return written;
}

void console_print(const char *text) {
    enum { MOST_WAITING = 1 << 14 };
    add(&waiting, text);
    if (waiting.length > MOST_WAITING || win32_is_console(GetStdHandle(STD_OUTPUT_HANDLE))) console_flush();
}

void system_print_error(const char *text) {
    Text whole = text_new(LANG_EN);
    add(&whole, text);
    put(STD_ERROR_HANDLE, &whole);
    text_free(&whole);
}

bool console_flush(void) {
    if (!failure && waiting.length > 0 && !put(STD_OUTPUT_HANDLE, &waiting)) failure = GetLastError();
    text_clear(&waiting);
    return !failure;
}

bool console_has_failed(void) {
    return failure != 0;
}

void console_explain_failure(Text *error) {
    if (failure == ERROR_NO_DATA || failure == ERROR_BROKEN_PIPE) return;
    say(error, "The output could not be written. ");
    refuse_win32(error, failure);
}

bool console_is_terminal(void) {
    return win32_is_console(GetStdHandle(STD_INPUT_HANDLE)) &&
           win32_is_console(GetStdHandle(STD_OUTPUT_HANDLE));
}

bool console_has_status_line(void) {
    return win32_is_console(GetStdHandle(STD_ERROR_HANDLE));
}
