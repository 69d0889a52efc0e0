/* Paints a scene's shapes with Cairo, in order. The window and every format of picture share it. */
#pragma once

#include "base/draw/scene.h"

#include <cairo.h>

/* Fills the clip with `paper`, removes the clip, and paints whole each shape that reaches into it. */
void painter_paint(cairo_t *cairo, const Scene *scene, Ink paper, Theme theme);
