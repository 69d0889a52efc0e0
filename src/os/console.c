#include "os/console.h"

#include "base/text/wrap.h"

bool console_has_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    return !refusal || !*refusal;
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
    Text complaint = text_new(LANG_EN);
    system_print_error(text_printf(&complaint, "recreo: %s\n", text));
    text_free(&complaint);
}

void console_show_status(const char *line) {
    Text whole = text_new(LANG_EN);
    system_print_error(text_printf(&whole, "\r%s", line));
    text_free(&whole);
}
