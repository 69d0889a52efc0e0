#include "ui/picture/painter.h"

#include "ui/picture/lettering.h"

static void set_ink(cairo_t *cairo, Ink ink, Theme theme, double fade) {
    uint32_t rgb = ink_rgb(ink, theme);
    cairo_set_source_rgba(cairo, (rgb >> 16) / 255.0, (rgb >> 8 & 0xFF) / 255.0, (rgb & 0xFF) / 255.0,
                          1 - fade);
}

static void trace_box(cairo_t *cairo, Box box, double radius) {
    if (radius <= 0) {
        cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
        return;
    }
    /* A quarter of a circle is one curve, whose handles end this far from the corner. */
    double handle = 0.4477 * radius;
    double left = box.x;
    double top = box.y;
    double right = box.x + box.width;
    double bottom = box.y + box.height;
    cairo_move_to(cairo, right, bottom - radius);
    cairo_curve_to(cairo, right, bottom - handle, right - handle, bottom, right - radius, bottom);
    cairo_line_to(cairo, left + radius, bottom);
    cairo_curve_to(cairo, left + handle, bottom, left, bottom - handle, left, bottom - radius);
    cairo_line_to(cairo, left, top + radius);
    cairo_curve_to(cairo, left, top + handle, left + handle, top, left + radius, top);
    cairo_line_to(cairo, right - radius, top);
    cairo_curve_to(cairo, right - handle, top, right, top + handle, right, top + radius);
    cairo_close_path(cairo);
}

/* Round corners are the slowest part of a stroke, and on a hairline they cannot be seen. */
static void set_stroke(cairo_t *cairo, double width) {
    const double hairline = 2.5;
    double across = width, down = 0;
    cairo_user_to_device_distance(cairo, &across, &down);
    cairo_set_line_join(cairo, across < hairline ? CAIRO_LINE_JOIN_BEVEL : CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cairo, width);
}

/* A small shape has no long, nearly level edge, which is where coarser smoothing would show. */
static void set_smoothing(cairo_t *cairo, Box reach) {
    const double small = 64;
    cairo_user_to_device_distance(cairo, &reach.width, &reach.height);
    cairo_set_antialias(cairo, reach.width < small && reach.height < small ? CAIRO_ANTIALIAS_FAST
                                                                           : CAIRO_ANTIALIAS_DEFAULT);
}

static void paint_shape(cairo_t *cairo, const Scene *scene, const Shape *shape, Theme theme) {
    if (shape->kind == SHAPE_TEXT) {
        set_ink(cairo, shape->type.ink, theme, shape->type.fade);
        lettering_paint(cairo, scene->characters + shape->first, shape->box, shape->type);
        return;
    }
    set_smoothing(cairo, scene_reach(scene, shape));
    if (shape->kind == SHAPE_BOX) trace_box(cairo, shape->box, shape->radius);
    for (int i = shape->first; i < shape->first + shape->count; i++)
        cairo_line_to(cairo, scene->points[i].x, scene->points[i].y);
    if (shape->kind == SHAPE_POLYGON) cairo_close_path(cairo);

    if (shape->paint.fill != INK_NONE) {
        set_ink(cairo, shape->paint.fill, theme, shape->paint.fade);
        cairo_fill_preserve(cairo);
    }
    if (shape->paint.stroke != INK_NONE) {
        set_ink(cairo, shape->paint.stroke, theme, shape->paint.fade);
        set_stroke(cairo, shape->paint.width);
        cairo_stroke_preserve(cairo);
    }
    cairo_new_path(cairo);
}

void painter_paint(cairo_t *cairo, const Scene *scene, Ink paper, Theme theme) {
    double left = 0, top = 0, right = 0, bottom = 0;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    Box clip = {left, top, right - left, bottom - top};
    set_ink(cairo, paper, theme, 0);
    cairo_paint(cairo);
    cairo_reset_clip(cairo);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    for (const Shape *shape = scene->shapes; shape < scene->shapes + scene->shape_count; shape++)
        if (box_overlaps(scene_reach(scene, shape), clip)) paint_shape(cairo, scene, shape, theme);
}
