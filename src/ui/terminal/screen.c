#include "ui/terminal/screen.h"

#include "base/text/utf8.h"
#include "base/text/wrap.h"
#include "os/console.h"
#include "ui/terminal/typing.h"

static Typing typing;

/* The key that was found by looking ahead, or 0. */
static Key ahead;

bool screen_open(Text *error) {
    return device_open() ||
           refuse(error, "--ui terminal needs a terminal of a known type (see TERM). Try --ui plain.");
}

bool screen_fits(void) {
    return device_size().width >= SCREEN_WIDTH && device_size().height >= SCREEN_HEIGHT;
}

/* Returns the columns that it takes. An ASCII stand-in takes as many, so that layouts hold. */
static int put_character(int x, int y, uint32_t character, Pen pen) {
    int columns = utf8_character_width(character);
    char ascii = utf8_to_ascii(character);
    if (!console_is_ascii()) device_put(x, y, character, columns, pen);
    for (int i = 0; console_is_ascii() && i < columns; i++)
        device_put(x + i, y, (uint32_t)(ascii ? ascii : ' '), 1, pen);
    return columns;
}

int screen_write(int x, int y, int width, const char *text, Pen pen) {
    enum { ELLIPSIS = 0x2026 };
    width = min_int(width, device_size().width - x);
    if (width <= 0 || x < 0 || y < 0 || y >= device_size().height) return 0;
    bool fits = utf8_width(text) <= width;
    int used = 0;
    int room = fits ? width : width - 1;
    while (*text) {
        uint32_t character = utf8_next(&text);
        if (used + utf8_character_width(character) > room) break;
        used += put_character(x + used, y, character, pen);
    }
    return fits ? used : used + put_character(x + used, y, ELLIPSIS, pen);
}

bool screen_clear(Lang lang) {
    device_erase();
    if (screen_fits()) return true;
    GridSize size = device_size();
    Text *message = TEXT(lang, TEXT_LINE);
    Text *line = TEXT(lang, TEXT_LINE);
    say(message, "%dx%d needed: make the terminal larger. It is %dx%d now.", SCREEN_WIDTH, SCREEN_HEIGHT,
        size.width, size.height);
    Wrap wrap = wrap_start(message->chars, size.width);
    for (int y = 0; y < size.height && wrap_next(&wrap, line); y++)
        screen_write(0, y, size.width, line->chars, (Pen){0});
    return false;
}

WakeReason screen_wait(Millis timeout, Key *key) {
    *key = ahead;
    ahead = 0;
    return *key ? WOKE_TO_INPUT : device_wait(timeout, key);
}

bool screen_key_is_in_run(Key key) {
    Millis now = time_now();
    bool followed = device_read_key(typing_patience(&typing, key, now), &ahead);
    return typing_is_run(&typing, key, now, followed);
}
