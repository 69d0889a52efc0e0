/* Keys from ncurses, and the escape sequences that it does not know. keyboard.c also defines
 * device_read_key. */
#pragma once

void keyboard_open(void);
