#include "ui/terminal/curses/keyboard.h"

#include "ui/terminal/device.h"

#include <curses.h>

enum { ESCAPE_DELAY_MS = 25, DELETE = 127 };

static const struct {
    char letter;
    int code;
    Key key;
} named_keys[] = {{'A', KEY_UP, PRESS_UP},     {'B', KEY_DOWN, PRESS_DOWN},    {'C', KEY_RIGHT, PRESS_RIGHT},
                  {'D', KEY_LEFT, PRESS_LEFT}, {'H', KEY_HOME, PRESS_HOME},    {'F', KEY_END, PRESS_END},
                  {0, KEY_ENTER, PRESS_ENTER}, {0, KEY_BACKSPACE, PRESS_ERASE}};

void keyboard_open(void) {
    /* So that the wheel is not sent as arrow keys. */
    mousemask(BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
    mouseinterval(0);
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
}

static wint_t next_character(void) {
    wint_t character = 0;
    return get_wch(&character) == OK ? character : 0;
}

/* What follows an Esc that terminfo did not know. An arrow in the other encoding is taken; any other sequence
 * is swallowed whole, or its last letter would pass for a command. */
static Key read_sequence(void) {
    wint_t character = 0;
    int kind = get_wch(&character);
    if (kind == ERR) return PRESS_ESCAPE;
    if (kind != OK || (character != '[' && character != 'O')) {
        kind == OK ? unget_wch((wchar_t)character) : ungetch((int)character); /* it is the next key */
        return PRESS_ESCAPE;
    }
    do character = next_character();
    while (character >= ' ' && character < '@');
    for (int i = 0; i < COUNT(named_keys); i++)
        if (character && (wint_t)named_keys[i].letter == character) return named_keys[i].key;
    return PRESS_OTHER;
}

static Key wheel_key(void) {
    MEVENT event;
    if (getmouse(&event) != OK) return PRESS_OTHER;
    return event.bstate & BUTTON4_PRESSED ? PRESS_WHEEL_UP : PRESS_WHEEL_DOWN;
}

static Key named_key(int code) {
    if (code == KEY_MOUSE) return wheel_key();
    for (int i = 0; i < COUNT(named_keys); i++)
        if (named_keys[i].code == code) return named_keys[i].key;
    return PRESS_OTHER;
}

bool device_read_key(Millis patience, Key *key) {
    wint_t character = 0;
    wtimeout(stdscr, (int)patience);
    int kind = get_wch(&character);
    nodelay(stdscr, TRUE);
    if (kind == ERR) return false;
    if (kind == KEY_CODE_YES)
        *key = named_key((int)character);
    else if (character == PRESS_ESCAPE)
        *key = read_sequence();
    else if (character == '\r')
        *key = PRESS_ENTER;
    else if (character == DELETE)
        *key = PRESS_ERASE;
    else
        *key = character ? (Key)character : PRESS_OTHER;
    return true;
}
