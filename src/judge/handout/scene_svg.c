#include "judge/handout/scene_svg.h"

#include "base/draw/svg.h"
#include "base/text/utf8.h"

static const char *add_colour(Text *text, Ink ink) {
    return ink == INK_NONE ? NULL : text_printf(text, "#%06x", (unsigned)ink_rgb(ink, THEME_LIGHT));
}

#define COLOUR(ink) add_colour(TEXT(LANG_EN, TEXT_WORD), (ink))

static void add_text(Text *svg, const char *words, Box box, TextStyle type) {
    static const double anchor_at[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTRE] = 0.5, [ALIGN_RIGHT] = 1};
    /* The reader's font cannot be measured, so every letter is taken to be as wide as a digit. */
    const double letter_width = 0.6, half_capital = 0.36;
    int columns = utf8_width(words);
    if (columns == 0 || box.width < 1 || box.height < 1) return;
    double size = fmin(fmin(type.size, box.height), box.width / (letter_width * columns));
    Point baseline = {box.x + box.width * anchor_at[type.align], box_centre(box).y + size * half_capital};
    SvgPaint paint = {.fill = COLOUR(type.ink), .fade = type.fade};
    svg_add_text(svg, baseline, words, (SvgFont){size, type.align, type.bold}, paint);
}

void scene_add_svg(Text *markup, const Scene *scene, const char *label) {
    svg_begin(markup, (Box){0, 0, scene->width, scene->height}, label);
    for (const Shape *shape = scene->shapes; shape < scene->shapes + scene->shape_count; shape++) {
        SvgPaint paint = {COLOUR(shape->paint.fill), COLOUR(shape->paint.stroke), shape->paint.width,
                          shape->paint.fade};
        if (shape->kind == SHAPE_TEXT)
            add_text(markup, scene->characters + shape->first, shape->box, shape->type);
        else if (shape->kind == SHAPE_BOX)
            svg_add_box(markup, shape->box, shape->radius, paint);
        else
            svg_add_path(markup, scene->points + shape->first, shape->count, shape->kind == SHAPE_POLYGON,
                         paint);
    }
    svg_end(markup);
}
