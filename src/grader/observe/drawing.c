#include "grader/observe/drawing.h"

#include "base/text/markup.h"
#include "base/text/words.h"

#include <ctype.h>
#include <math.h>

enum { KIND, FILL, OUTLINE, SIZE, ANCHOR, POINTS, WRITING, PARTS };
enum { LARGEST_PICTURE = 1 << 20, FURTHEST = 2000, MARGIN = 14 };

Drawing drawing_new(void) {
    return (Drawing){text_new(LANG_EN)};
}

void drawing_free(Drawing *drawing) {
    text_free(&drawing->shapes);
}

/* Tk's "light blue" and "red3" are "lightblue" and, nearly, "red". */
static const char *add_colour(Text *colour, const char *name) {
    bool is_hex = *name == '#';
    if (is_hex) text_add(colour, "#");
    for (; *name; name++)
        if (is_hex ? isxdigit((unsigned char)*name) : isalpha((unsigned char)*name))
            text_add_part(colour, name, 1);
    return colour->length > 0 ? colour->chars : text_add(colour, "none");
}

#define COLOUR(name) add_colour(TEXT(LANG_EN, TEXT_WORD), (name))

void drawing_begin(Drawing *drawing, const char *background) {
    text_clear(&drawing->shapes);
    add_colour(TEXT_IN(LANG_EN, drawing->background), background);
    drawing->bounds = (Box){0};
}

static double read_number(const char **at) {
    char *rest = NULL;
    double number = strtod(*at, &rest);
    *at = rest == *at ? "" : rest;
    return isfinite(number) ? fmax(-FURTHEST, fmin(number, FURTHEST)) : 0;
}

static Point read_point(Drawing *drawing, const char **at) {
    Point point = {read_number(at)};
    point.y = read_number(at);
    drawing->bounds = box_union(drawing->bounds, (Box){point.x, point.y, 0, 0});
    return point;
}

static void add_writing(Drawing *drawing, const char *const parts[], double size) {
    const char *at = parts[POINTS], *anchor = strchr(parts[ANCHOR], 'w') ? "start" : "middle";
    Point place = read_point(drawing, &at);
    text_printf(&drawing->shapes,
                "<text x=\"%g\" y=\"%g\" font-size=\"%gpt\" text-anchor=\"%s\" fill=\"%s\">", place.x,
                place.y - size / 3, fabs(size), strchr(parts[ANCHOR], 'e') ? "end" : anchor,
                COLOUR(parts[FILL]));
    markup_add_text(&drawing->shapes, parts[WRITING]);
    text_add(&drawing->shapes, "</text>\n");
}

static void add_path(Drawing *drawing, const char *const parts[], double size) {
    bool is_line = strcmp(parts[KIND], "line") == 0;
    text_printf(&drawing->shapes, "<%s fill=\"%s\" stroke=\"%s\" stroke-width=\"%g\" points=\"",
                is_line ? "polyline" : "polygon", COLOUR(is_line ? "" : parts[FILL]),
                COLOUR(parts[is_line ? FILL : OUTLINE]), fabs(size));
    for (const char *at = parts[POINTS]; *at;) {
        Point point = read_point(drawing, &at);
        text_printf(&drawing->shapes, "%g,%g ", point.x, point.y);
    }
    text_add(&drawing->shapes, "\"/>\n");
}

void drawing_add(Drawing *drawing, const char *shape) {
    const char **parts = word_split(shape, '\t');
    if (word_count(parts) == PARTS && drawing->shapes.length < LARGEST_PICTURE &&
        (*parts[FILL] || *parts[OUTLINE])) {
        const char *at = parts[SIZE];
        double size = read_number(&at);
        if (strcmp(parts[KIND], "text") == 0)
            add_writing(drawing, parts, size);
        else
            add_path(drawing, parts, size);
    }
    free((void *)parts);
}

void drawing_finish(const Drawing *drawing, Text *svg) {
    if (drawing->shapes.length == 0) return;
    Box box = box_inset(drawing->bounds, -MARGIN, -MARGIN);
    text_printf(text_clear(svg),
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%g %g %g %g\" stroke-linecap=\"round\" "
                "stroke-linejoin=\"round\" "
                "fill-rule=\"evenodd\" font-family=\"sans-serif\">\n<rect x=\"%g\" y=\"%g\" width=\"%g\" "
                "height=\"%g\" fill=\"%s\"/>\n%s</svg>\n",
                box.x, box.y, box.width, box.height, box.x, box.y, box.width, box.height, drawing->background,
                drawing->shapes.chars);
}
