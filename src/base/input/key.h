/* A key that was pressed, whichever front end read it. A key that types a character is that character. Any
 * other has a negative number, which the page's script must know too. */
#pragma once

#include <stdint.h>

/* A character, or one of these. */
typedef int32_t Key;
enum { PRESS_UP = -1, PRESS_RIGHT = -2, PRESS_DOWN = -3, PRESS_LEFT = -4, PRESS_HOME = -5, PRESS_END = -6 };
enum { PRESS_ERASE = '\b', PRESS_ENTER = '\n', PRESS_ESCAPE = 27, PRESS_OTHER = -7 };
enum { PRESS_WHEEL_UP = -8, PRESS_WHEEL_DOWN = -9 };

/* The command that a key stands for. Commands are small Latin letters. A capital gives the same one, and so
 * does the Russian letter on the same key. */
Key key_as_command(Key key);
