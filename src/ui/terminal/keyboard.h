/* Keys from ncurses. */
#pragma once

#include "os/wait.h"
#include "text/key.h"

void keyboard_open(void);

/* A key that has already been pressed, if there is one. */
bool keyboard_read(Key *key);

Waking keyboard_wait(Millis timeout, Key *key);

/* Whether the key just read was pasted, held down or sent by a wheel. Ask once of every key. */
bool keyboard_is_in_run(Key key);
