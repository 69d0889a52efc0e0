/* Keys from ncurses. */
#pragma once

void keyboard_open(void);
