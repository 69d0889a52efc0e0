#include "base/draw/svg.h"

#include "base/text/markup.h"

static double rounded(double number) {
    return round(number * 100) / 100;
}

static void add_number(Text *svg, const char *attribute, double number) {
    text_printf(svg, " %s=\"%g\"", attribute, rounded(number));
}

static void add_words(Text *svg, const char *attribute, const char *words) {
    text_printf(svg, " %s=\"", attribute);
    markup_add_text(svg, words);
    text_add(svg, "\"");
}

static void add_paint(Text *svg, SvgPaint paint) {
    if (paint.fill && *paint.fill) {
        add_words(svg, "fill", paint.fill);
        if (paint.fade > 0) add_number(svg, "fill-opacity", 1 - paint.fade);
    }
    if (!paint.stroke || !*paint.stroke) return;
    add_words(svg, "stroke", paint.stroke);
    if (paint.fade > 0) add_number(svg, "stroke-opacity", 1 - paint.fade);
    add_number(svg, "stroke-width", paint.width);
}

void svg_begin(Text *svg, Box view, const char *label) {
    text_printf(svg, "<svg viewBox=\"%g %g %g %g\"", view.x, view.y, view.width, view.height);
    text_add(svg, " fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\" text-anchor=\"middle\"");
    if (label) {
        add_words(svg, "role", "img");
        add_words(svg, "aria-label", label);
    } else {
        text_add(svg,
                 " xmlns=\"http://www.w3.org/2000/svg\" fill-rule=\"evenodd\" font-family=\"sans-serif\"");
    }
    text_add(svg, ">\n");
}

void svg_end(Text *svg) {
    text_add(svg, "</svg>\n");
}

void svg_add_box(Text *svg, Box box, double radius, SvgPaint paint) {
    text_printf(svg, "<rect x=\"%g\" y=\"%g\"", rounded(box.x), rounded(box.y));
    add_number(svg, "width", box.width);
    add_number(svg, "height", box.height);
    if (radius > 0) add_number(svg, "rx", radius);
    add_paint(svg, paint);
    text_add(svg, "/>\n");
}

void svg_add_path(Text *svg, const Point points[], int count, bool closed, SvgPaint paint) {
    text_printf(svg, "<%s points=\"", closed ? "polygon" : "polyline");
    for (int i = 0; i < count; i++)
        text_printf(svg, "%s%g,%g", i > 0 ? " " : "", rounded(points[i].x), rounded(points[i].y));
    text_add(svg, "\"");
    add_paint(svg, paint);
    text_add(svg, "/>\n");
}

void svg_add_text(Text *svg, Point baseline, const char *words, SvgFont font, SvgPaint paint) {
    text_printf(svg, "<text x=\"%g\" y=\"%g\"", rounded(baseline.x), rounded(baseline.y));
    add_number(svg, "font-size", font.size);
    add_paint(svg, paint);
    if (font.bold) add_words(svg, "font-weight", "bold");
    if (font.align != ALIGN_CENTRE) add_words(svg, "text-anchor", font.align == ALIGN_LEFT ? "start" : "end");
    text_add(svg, ">");
    markup_add_text(svg, words);
    text_add(svg, "</text>\n");
}
