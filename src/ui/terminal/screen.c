#include "ui/terminal/screen.h"

#include "os/console.h"
#include "text/wrap.h"
#include "ui/front_end.h"
#include "ui/terminal/colours.h"
#include "ui/terminal/keyboard.h"

#include <curses.h>

static SCREEN *terminal;

bool screen_open(Text *error) {
    /* Caught first, so that ncurses leaves these signals to us. */
    wait_catch_terminal_signals();
    terminal = terminal_is_usable() ? newterm(NULL, stdout, stdin) : NULL;
    if (!terminal)
        return refuse(error, "--ui terminal needs a terminal of a known type (see TERM). Try --ui plain.");
    cbreak();
    noecho();
    curs_set(0);
    typeahead(-1);
    keyboard_open();
    colours_open();
    return true;
}

void screen_close(void) {
    flushinp(); /* or keys meant for the game would reach the shell */
    endwin();
    delscreen(terminal);
}

static void follow_size(void) {
    int columns = 0, rows = 0;
    if (console_size(&columns, &rows)) resize_term(rows, columns);
    clearok(curscr, TRUE);
}

void screen_suspend(void) {
    endwin();
    wait_suspend();
    def_shell_mode(); /* the user may have changed the terminal's settings meanwhile */
    doupdate();
    follow_size();
}

Room screen_size(void) {
    return (Room){COLS, LINES};
}

bool screen_fits(void) {
    return COLS >= SCREEN_WIDTH && LINES >= SCREEN_HEIGHT;
}

/* Returns the columns that it takes. An ASCII stand-in takes as many, so that layouts hold. */
static int put_character(uint32_t character) {
    int columns = utf8_character_width(character);
    if (console_is_ascii()) {
        char ascii = utf8_to_ascii(character);
        for (int i = 0; i < columns; i++) addch((chtype)(ascii ? ascii : ' '));
    } else {
        addnwstr(&(wchar_t){(wchar_t)character}, 1);
    }
    return columns;
}

static int write_at(int x, int y, int width, const char *text, Pen pen) {
    enum { ELLIPSIS = 0x2026 };
    if (width <= 0 || move(y, x) == ERR) return 0;
    colours_use(pen);
    bool fits = utf8_width(text) <= width;
    int used = 0, room = fits ? width : width - 1;
    while (*text) {
        uint32_t character = utf8_next(&text);
        if (used + utf8_character_width(character) > room) break;
        used += put_character(character);
    }
    return fits ? used : used + put_character(ELLIPSIS);
}

bool screen_clear(Lang lang) {
    erase();
    if (screen_fits()) return true;
    Text *message = TEXT(lang, TEXT_LINE), *line = TEXT(lang, TEXT_LINE);
    say(message, "%dx%d needed: make the terminal larger. It is %dx%d now.", SCREEN_WIDTH, SCREEN_HEIGHT,
        COLS, LINES);
    Wrap wrap = wrap_start(message->chars, COLS);
    for (int y = 0; y < LINES && wrap_next(&wrap, line); y++) write_at(0, y, COLS, line->chars, (Pen){0});
    return false;
}

void screen_show(void) {
    refresh();
}

int screen_write(int x, int y, int width, const char *text, Pen pen) {
    return write_at(x, y, min_int(width, COLS - x), text, pen);
}

Waking screen_wait(Millis timeout, Key *key) {
    /* ncurses may already hold keys that poll cannot see. */
    Waking waking = wait_check();
    if (waking == WOKE_ON_TIME) waking = keyboard_read(key) ? WOKE_TO_INPUT : keyboard_wait(timeout, key);
    if (waking == WOKE_TO_RESIZE) follow_size();
    return waking;
}
