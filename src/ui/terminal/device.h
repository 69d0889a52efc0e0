/* What the screen is drawn on, and keys come from: ncurses in curses/, or Windows' console in console/. */
#pragma once

#include "base/draw/grid.h"
#include "base/input/key.h"
#include "os/wait.h"

bool device_open(void);
void device_close(void);

/* Gives the terminal back, stops as Ctrl-Z does, and takes it again. */
void device_suspend(void);

GridSize device_size(void);
void device_erase(void);

/* The character takes so many columns, and they are on the screen. */
void device_put(int x, int y, uint32_t character, int columns, Pen pen);
void device_show(void);

/* A key that has been pressed, or is within so long. */
bool device_read_key(Millis patience, Key *key);

/* As screen_wait. */
WakeReason device_wait(Millis timeout, Key *key);
