#include "grader/observe/drawing.h"

#include "base/draw/svg.h"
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

/* Tk's sizes are in points, and its text stands above its place. */
static void add_writing(Drawing *drawing, const char *const parts[], double size) {
    const char *at = parts[POINTS];
    Point place = read_point(drawing, &at);
    SvgFont font = {fabs(size) * 4 / 3, ALIGN_CENTRE};
    if (strchr(parts[ANCHOR], 'w')) font.align = ALIGN_LEFT;
    if (strchr(parts[ANCHOR], 'e')) font.align = ALIGN_RIGHT;
    svg_add_text(&drawing->shapes, (Point){place.x, place.y - size / 3}, parts[WRITING], font,
                 (SvgPaint){COLOUR(parts[FILL])});
}

/* A line's colour is called its fill. */
static void add_path(Drawing *drawing, const char *const parts[], double size) {
    bool is_line = strcmp(parts[KIND], "line") == 0;
    Point *points = allocate(strlen(parts[POINTS]) + 1, sizeof *points);
    int count = 0;
    for (const char *at = parts[POINTS]; *at;) points[count++] = read_point(drawing, &at);
    SvgPaint paint = {COLOUR(is_line ? "" : parts[FILL]), COLOUR(parts[is_line ? FILL : OUTLINE]),
                      fabs(size)};
    svg_add_path(&drawing->shapes, points, count, !is_line, paint);
    free(points);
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
    svg_begin(text_clear(svg), box, NULL);
    svg_add_box(svg, box, 0, (SvgPaint){drawing->background});
    text_add(svg, drawing->shapes.chars);
    svg_end(svg);
}
