/* The terminal device, through ncurses. keyboard.c has its keys, and colours.c its pens. */
#include "ui/terminal/device.h"

#include "os/console.h"
#include "ui/front_end.h"
#include "ui/terminal/curses/colours.h"
#include "ui/terminal/curses/keyboard.h"

#include <curses.h>

static SCREEN *terminal;

bool device_open(void) {
    /* Caught first, so that ncurses leaves these signals to us. */
    wait_catch_terminal_signals();
    terminal = terminal_is_usable() ? newterm(NULL, stdout, stdin) : NULL;
    if (!terminal) return false;
    cbreak();
    noecho();
    curs_set(0);
    typeahead(-1);
    keyboard_open();
    colours_open();
    return true;
}

void device_close(void) {
    flushinp(); /* or keys meant for the game would reach the shell */
    endwin();
    delscreen(terminal);
}

static void follow_size(void) {
    int columns = 0, rows = 0;
    if (console_size(&columns, &rows)) resize_term(rows, columns);
    clearok(curscr, TRUE);
}

void device_suspend(void) {
    endwin();
    wait_suspend();
    def_shell_mode(); /* the user may have changed the terminal's settings meanwhile */
    doupdate();
    follow_size();
}

GridSize device_size(void) {
    return (GridSize){COLS, LINES};
}

void device_erase(void) {
    erase();
}

/* A mark that takes no column joins the character before it, where the cursor already is. */
void device_put(int x, int y, uint32_t character, int columns, Pen pen) {
    if (columns > 0) move(y, x);
    colours_use(pen);
    addnwstr(&(wchar_t){(wchar_t)character}, 1);
}

void device_show(void) {
    refresh();
}

WakeReason device_wait(Millis timeout, Key *key) {
    WakeReason waking = wait_check();
    /* ncurses may already hold keys that poll cannot see. */
    if (waking == WOKE_ON_TIME && device_read_key(0, key)) return WOKE_TO_INPUT;
    if (waking == WOKE_ON_TIME) waking = wait_for_input(timeout);
    if (waking == WOKE_TO_RESIZE) follow_size();
    if (waking != WOKE_TO_INPUT) return waking;
    /* Readable with nothing to read: the terminal has gone. */
    if (!console_has_input()) {
        wait_note_broken_off();
        return WOKE_TO_END;
    }
    return device_read_key(0, key) ? WOKE_TO_INPUT : WOKE_ON_TIME;
}
