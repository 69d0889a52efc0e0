#include "ui/picture/canvas.h"

#include "base/draw/difference.h"
#include "ui/picture/painter.h"

#include <math.h>

static bool suits(const Canvas *canvas, const Scene *scene, int width, int height) {
    return canvas->surface && canvas->shown->width == scene->width &&
           cairo_image_surface_get_width(canvas->surface) == width &&
           cairo_image_surface_get_height(canvas->surface) == height;
}

static cairo_rectangle_int_t pixels_under(Box area, double scale, int width, int height) {
    int left = clamp_int((int)floor(area.x * scale), 0, width);
    int top = clamp_int((int)floor(area.y * scale), 0, height);
    int right = clamp_int((int)ceil((area.x + area.width) * scale), 0, width);
    int bottom = clamp_int((int)ceil((area.y + area.height) * scale), 0, height);
    return (cairo_rectangle_int_t){left, top, right - left, bottom - top};
}

static void paint(cairo_surface_t *surface, const Scene *scene, Theme theme, cairo_rectangle_int_t pixels,
                  double scale) {
    cairo_t *cairo = cairo_create(surface);
    cairo_rectangle(cairo, pixels.x, pixels.y, pixels.width, pixels.height);
    cairo_clip(cairo);
    cairo_scale(cairo, scale, scale);
    cairo_set_tolerance(cairo, 0.25); /* of a pixel: curves look the same, and paint faster */
    painter_paint(cairo, scene, INK_PAGE, theme);
    cairo_destroy(cairo);
}

static void copy_from_scratch(Canvas *canvas, cairo_rectangle_int_t pixels) {
    cairo_t *cairo = cairo_create(canvas->surface);
    cairo_set_source_surface(cairo, canvas->scratch, 0, 0);
    cairo_rectangle(cairo, pixels.x, pixels.y, pixels.width, pixels.height);
    cairo_fill(cairo);
    cairo_destroy(cairo);
}

cairo_rectangle_int_t canvas_show(Canvas *canvas, const Scene *scene, Theme theme, int width, int height) {
    double scale = width / scene->width;
    Box area = {0, 0, width / scale, height / scale};
    if (!suits(canvas, scene, width, height) || canvas->theme != theme) {
        canvas_free(canvas);
        canvas->theme = theme;
        canvas->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
        canvas->scratch = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
        canvas->shown = allocate(1, sizeof *canvas->shown);
    } else if (!scene_difference(canvas->shown, scene, &area)) {
        return (cairo_rectangle_int_t){0};
    }
    cairo_rectangle_int_t pixels = pixels_under(area, scale, width, height);
    bool is_whole = pixels.width == width && pixels.height == height;
    paint(is_whole ? canvas->surface : canvas->scratch, scene, theme, pixels, scale);
    if (!is_whole) copy_from_scratch(canvas, pixels);
    cairo_surface_flush(canvas->surface);
    *canvas->shown = *scene;
    return pixels;
}

void canvas_free(Canvas *canvas) {
    cairo_surface_destroy(canvas->surface);
    cairo_surface_destroy(canvas->scratch);
    free(canvas->shown);
    *canvas = (Canvas){0};
}
