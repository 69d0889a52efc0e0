/* The window itself, through SDL. Cairo paints a scene on a canvas, and only the pixels that changed go to
 * the screen. Sizes and points are in a scene's units, whatever the pixels' density. */
#pragma once

#include "ui/window/layout.h"

bool display_open(Text *error);
void display_close(void);

Point display_size(void);
bool display_is_hidden(void);
void display_toggle_full_screen(void);

/* Nothing is sent to the screen if the scene is the one that it shows, unless the screen has lost it. */
void display_show(const Scene *scene, Theme theme, const char *title);
void display_note_lost(void);

/* Where the pointer was last seen, from SDL's coordinates; and whether it is a pointing hand. */
void display_note_pointer(int x, int y);
Point display_pointer(void);
void display_point(bool hand);
