/* Apart from the rest, because term.h makes macros of words such as `columns`. */
#include "ui/front_end.h"

#include "os/console.h"

#include <curses.h>
#include <term.h>

bool terminal_is_usable(void) {
    int status = 0;
    if (!console_is_terminal() || setupterm(NULL, fileno(stdout), &status) != OK) return false;
    bool moves_cursor = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return moves_cursor;
}
