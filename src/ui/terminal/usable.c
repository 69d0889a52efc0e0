/* Apart from the rest, because term.h makes macros of words such as `columns`. */
#include "ui/front_end.h"

#include <curses.h>
#include <term.h>
#include <unistd.h>

bool terminal_is_usable(void) {
    int status = 0;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || setupterm(NULL, STDOUT_FILENO, &status) != OK)
        return false;
    bool moves_cursor = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    return moves_cursor;
}
