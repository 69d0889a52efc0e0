/* A scene's shapes, through Cairo. */
#pragma once

#include "base/draw/scene.h"

#include <cairo.h>

/* Fills the clip with `paper`, and paints on it the shapes that reach into it. */
void painter_paint(cairo_t *cairo, const Scene *scene, Ink paper, Theme theme);
