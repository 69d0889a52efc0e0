/* The terminal, as the layouts see it. Writing is clipped to the screen, and falls back to ASCII where it
 * must, so a layout need not check either. */
#pragma once

#include "ui/terminal/device.h"

/* The least in which a game can be shown. */
enum { SCREEN_WIDTH = 80, SCREEN_HEIGHT = 24 };

bool screen_open(Text *error);

bool screen_fits(void);

/* Begins a picture. If the terminal is too small, this says so instead and returns false. */
bool screen_clear(Lang lang);

/* Writes at most `width` columns, and returns how many. A longer text ends with "…". A pen with no paper uses
 * the terminal's own colours. */
int screen_write(int x, int y, int width, const char *text, Pen pen);

/* WOKE_TO_INPUT gives a key. The end of input is WOKE_TO_END. */
WakeReason screen_wait(Millis timeout, Key *key);

/* Whether the key just read was pasted, held down or sent by a wheel. Ask once of every key. */
bool screen_key_is_in_run(Key key);
