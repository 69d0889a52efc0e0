/* A scene's text, through Pango. Measures are in the scene's units, and hold at every scale. Text that is too
 * large for its box is painted smaller. Layouts are kept between frames in one table with no lock, so only
 * one thread may call these. */
#pragma once

#include "base/draw/scene.h"
#include "base/text/lang.h"

#include <cairo.h>

/* Of one line; and of the lines that the text wraps into. */
double lettering_width(const char *text, TextStyle type);
double lettering_height(const char *text, TextStyle type, double width);

/* Says on standard error, once, if no installed font has some letter of the text. */
void lettering_warn_of_boxes(const char *text, Lang lang);

/* In the colour that is already set. */
void lettering_paint(cairo_t *cairo, const char *text, Box box, TextStyle type);
