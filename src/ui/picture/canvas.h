/* Pixels that follow a changing scene, by painting again only what has changed. */
#pragma once

#include "base/draw/scene.h"

#include <cairo.h>

/* It starts as all zeros. */
typedef struct {
    cairo_surface_t *surface; /* an RGB24 image */
    Scene *shown;
    Theme theme;
} Canvas;

/* Scales the scene to this many pixels. Returns those that were painted, which may be none. */
cairo_rectangle_int_t canvas_show(Canvas *canvas, const Scene *scene, Theme theme, int width, int height);

void canvas_free(Canvas *canvas);
