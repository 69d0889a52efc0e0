#include "picture/painter.h"

#include "picture/lettering.h"

#include <math.h>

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
    Box inner = box_inset(box, radius, radius);
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, inner.x + inner.width, inner.y + inner.height, radius, 0, M_PI_2);
    cairo_arc(cairo, inner.x, inner.y + inner.height, radius, M_PI_2, M_PI);
    cairo_arc(cairo, inner.x, inner.y, radius, M_PI, 3 * M_PI_2);
    cairo_arc(cairo, inner.x + inner.width, inner.y, radius, 3 * M_PI_2, 2 * M_PI);
    cairo_close_path(cairo);
}

static void paint_shape(cairo_t *cairo, const Scene *scene, const Shape *shape, Theme theme) {
    if (shape->kind == SHAPE_TEXT) {
        set_ink(cairo, shape->type.ink, theme, shape->type.fade);
        lettering_paint(cairo, scene->characters + shape->first, shape->box, shape->type);
        return;
    }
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
        cairo_set_line_width(cairo, shape->paint.width);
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
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    for (const Shape *shape = scene->shapes; shape < scene->shapes + scene->shape_count; shape++)
        if (box_overlaps(scene_reach(scene, shape), clip)) paint_shape(cairo, scene, shape, theme);
}
