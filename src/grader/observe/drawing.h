/* What a program's turtles drew, as SVG. Only numbers, colours and escaped words get into it. */
#pragma once

#include "base/draw/scene.h"
#include "base/text/text.h"

typedef struct {
    Text shapes;
    char background[TEXT_WORD];
    Box bounds;
} Drawing;

Drawing drawing_new(void);

/* Forgets the picture so far. */
void drawing_begin(Drawing *drawing, const char *background);

/* The helper's words for a shape, apart by tabs: kind, fill, outline, size, anchor, points and text. */
void drawing_add(Drawing *drawing, const char *shape);

/* It writes nothing if nothing was drawn. */
void drawing_finish(const Drawing *drawing, Text *svg);

void drawing_free(Drawing *drawing);
