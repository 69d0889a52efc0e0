#include "judge/handout/scene_svg.h"

#include "base/text/markup.h"
#include "base/text/utf8.h"

#include <math.h>

static double rounded(double number) {
    return round(number * 100) / 100;
}

static void add_number(Text *markup, const char *attribute, double number) {
    text_printf(markup, " %s=\"%g\"", attribute, rounded(number));
}

static void add_ink(Text *markup, const char *attribute, Ink ink, double fade) {
    if (ink == INK_NONE) return;
    text_printf(markup, " %s=\"#%06x\"", attribute, (unsigned)ink_rgb(ink, THEME_LIGHT));
    if (fade > 0) text_printf(markup, " %s-opacity=\"%g\"", attribute, rounded(1 - fade));
}

static void add_lettering(Text *markup, const char *words, Box box, Type type) {
    static const char *const anchors[] = {[ALIGN_LEFT] = "start", [ALIGN_RIGHT] = "end"};
    static const double slack_before[] = {[ALIGN_CENTRE] = 0.5, [ALIGN_LEFT] = 0, [ALIGN_RIGHT] = 1};
    /* The reader's font cannot be measured, so every letter is taken to be as wide as a digit. */
    const double letter_width = 0.6, half_capital = 0.36;
    int columns = utf8_width(words);
    if (columns == 0 || box.width < 1 || box.height < 1) return;
    double size = fmin(fmin(type.size, box.height), box.width / (letter_width * columns));
    text_add(markup, "<text");
    add_number(markup, "x", box.x + box.width * slack_before[type.align]);
    add_number(markup, "y", box_centre(box).y + size * half_capital);
    add_number(markup, "font-size", size);
    add_ink(markup, "fill", type.ink, type.fade);
    if (type.bold) text_add(markup, " font-weight=\"bold\"");
    if (type.align != ALIGN_CENTRE) text_printf(markup, " text-anchor=\"%s\"", anchors[type.align]);
    text_add(markup, ">");
    markup_add_text(markup, words);
    text_add(markup, "</text>\n");
}

static void add_figure(Text *markup, const Scene *scene, const Shape *shape) {
    if (shape->kind == SHAPE_BOX) {
        text_add(markup, "<rect");
        add_number(markup, "x", shape->box.x);
        add_number(markup, "y", shape->box.y);
        add_number(markup, "width", shape->box.width);
        add_number(markup, "height", shape->box.height);
        if (shape->radius > 0) add_number(markup, "rx", shape->radius);
    } else {
        const Point *points = scene->points + shape->first;
        text_printf(markup, "<%s points=\"", shape->kind == SHAPE_POLYGON ? "polygon" : "polyline");
        for (int i = 0; i < shape->count; i++)
            text_printf(markup, "%s%g,%g", i > 0 ? " " : "", rounded(points[i].x), rounded(points[i].y));
        text_add(markup, "\"");
    }
    add_ink(markup, "fill", shape->paint.fill, shape->paint.fade);
    add_ink(markup, "stroke", shape->paint.stroke, shape->paint.fade);
    if (shape->paint.stroke != INK_NONE) add_number(markup, "stroke-width", shape->paint.width);
    text_add(markup, "/>\n");
}

void scene_add_svg(Text *markup, const Scene *scene, const char *label) {
    text_printf(markup,
                "<svg viewBox=\"0 0 %g %g\" fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" "
                "text-anchor=\"middle\" role=\"img\" aria-label=\"",
                scene->width, scene->height);
    markup_add_text(markup, label);
    text_add(markup, "\">\n");
    for (const Shape *shape = scene->shapes; shape < scene->shapes + scene->shape_count; shape++) {
        if (shape->kind == SHAPE_TEXT)
            add_lettering(markup, scene->characters + shape->first, shape->box, shape->type);
        else
            add_figure(markup, scene, shape);
    }
    text_add(markup, "</svg>\n");
}
