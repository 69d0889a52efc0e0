/* The one writer of SVG. A picture is svg_begin, then its shapes from back to front, then svg_end. Colours
 * and words may come from anyone, since both are escaped. Numbers are rounded to hundredths. */
#pragma once

#include "base/draw/scene.h"
#include "base/text/text.h"

typedef struct {
    const char *fill, *stroke; /* as CSS writes colours; NULL or "" for none */
    double width;              /* of the stroke */
    double fade;               /* 0 is solid, 1 invisible */
} SvgPaint;

typedef struct {
    double size;
    Align align;
    bool bold;
} SvgFont;

/* With a `label`, which is for those who cannot see it, the picture is an element of a page. With NULL it is
 * a file of its own. */
void svg_begin(Text *svg, Box view, const char *label);
void svg_end(Text *svg);

void svg_add_box(Text *svg, Box box, double radius, SvgPaint paint);
void svg_add_path(Text *svg, const Point points[], int count, bool closed, SvgPaint paint);
void svg_add_text(Text *svg, Point baseline, const char *words, SvgFont font, SvgPaint paint);
