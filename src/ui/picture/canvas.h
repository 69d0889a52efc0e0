/* Pixels that follow a changing scene, by painting again only what has changed. The result is exactly what
 * painting the whole scene gives.
 *
 * Cairo smooths an edge a little differently when a clip cuts it. So nothing is clipped: the shapes that
 * reach the changed area are painted whole on a scratch image, and only that area is copied from it. */
#pragma once

#include "base/draw/scene.h"

#include <cairo.h>

/* It starts as all zeros. */
typedef struct {
    cairo_surface_t *surface, *scratch; /* RGB24 images of one size */
    Scene *shown;
    Theme theme;
} Canvas;

/* Scales the scene to this many pixels. Returns those that were painted, which may be none. */
cairo_rectangle_int_t canvas_show(Canvas *canvas, const Scene *scene, Theme theme, int width, int height);

void canvas_free(Canvas *canvas);
