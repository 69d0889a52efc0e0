/* An 80 by 24 stage in the middle of the terminal. The layouts draw on it, and know nothing of ncurses. */
#pragma once

#include "draw/grid.h"
#include "os/wait.h"
#include "text/key.h"

enum { SCREEN_WIDTH = 80, SCREEN_HEIGHT = 24 };

bool screen_open(Text *error);
void screen_close(void);

/* Gives the terminal back, stops as Ctrl-Z does, and takes it again. */
void screen_suspend(void);

bool screen_fits(void);

/* Begins a picture. If the stage does not fit, this says so instead and returns false. */
bool screen_clear(Lang lang);
void screen_show(void);

/* Writes at most `width` columns, and returns how many. A longer text ends with "…". A pen with no paper uses
 * the terminal's own colours. */
int screen_write(int x, int y, int width, const char *text, Pen pen);
void screen_write_centred(int y, const char *text, Pen pen);
void screen_grid(int x, int y, const Grid *grid);

/* Wraps a text, and writes `rows` lines of it from line `first` on. */
void screen_lines(int x, int y, int width, int rows, int first, const char *text, Pen pen);

/* The same from the start, with "…" if there is more. */
void screen_paragraph(int x, int y, int width, int rows, const char *text, Pen pen);

/* WOKE_TO_INPUT gives a key. The end of input is WOKE_TO_END. */
Waking screen_wait(Millis timeout, Key *key);
