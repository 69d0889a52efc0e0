#include "base/draw/chart.h"

#include "base/text/text.h"

#include <math.h>

enum { LINE_HEIGHT = 24, MOST_TICKS_ACROSS = 12, MOST_TICKS_UP = 5 };

static Box page_line(double y, double height) {
    return (Box){CHART_MARGIN, y, CHART_WIDTH - 2 * CHART_MARGIN, height};
}

void chart_start(Scene *scene, double height, const char *title, const char *subtitle) {
    scene_start(scene, CHART_WIDTH, height);
    scene_box(scene, (Box){0, 0, CHART_WIDTH, height}, 0, filled(INK_CARD));
    scene_text(scene, page_line(28, 40), title,
               (TextStyle){.ink = INK_TEXT, .size = 28, .bold = true, .align = ALIGN_LEFT});
    chart_label(scene, page_line(70, LINE_HEIGHT), subtitle, ALIGN_LEFT);
}

void chart_label(Scene *scene, Box box, const char *text, Align align) {
    scene_text(scene, box, text, (TextStyle){.ink = INK_MUTED, .size = 16, .align = align});
}

void chart_heading(Scene *scene, double y, const char *text) {
    scene_text(scene, page_line(y, LINE_HEIGHT + 4), text,
               (TextStyle){.ink = INK_TEXT, .size = 18, .bold = true, .align = ALIGN_LEFT});
}

/* The least of 1, 2, 5, 10, 20... that covers `span` in at most `ticks` steps. */
static int round_step(double span, int ticks) {
    static const int digits[] = {1, 2, 5};
    for (int scale = 1;; scale *= 10)
        for (int i = 0; i < COUNT(digits); i++)
            if (digits[i] * scale * ticks >= span) return digits[i] * scale;
}

double chart_round_top(double share) {
    int step = round_step(100 * share, MOST_TICKS_UP);
    return ceil(100 * share / step) * step / 100;
}

Point chart_point(const Axes *axes, double x, double share) {
    Box box = axes->box;
    return (Point){box.x + box.width * (x - axes->left) / (axes->right - axes->left),
                   box.y + box.height * (1 - share / axes->top)};
}

void chart_axes(Scene *scene, const Axes *axes, const char *across) {
    int top = (int)lround(100 * axes->top);
    for (int percent = 0; percent <= top; percent += round_step(top, MOST_TICKS_UP)) {
        Point ends[] = {chart_point(axes, axes->left, percent / 100.0),
                        chart_point(axes, axes->right, percent / 100.0)};
        scene_line(scene, ends, COUNT(ends), stroked(percent ? INK_EDGE : INK_MUTED, 1));
        const char *label = text_printf(TEXT(LANG_EN, TEXT_WORD), "%d %%", percent);
        chart_label(scene, box_around(point_moved(ends[0], -40, 0), 60, LINE_HEIGHT), label, ALIGN_RIGHT);
    }
    int step = round_step(axes->right - axes->left, MOST_TICKS_ACROSS);
    int first_multiple = (axes->left + step - 1) / step * step;
    for (int x = first_multiple; x <= axes->right; x += step) {
        Point tick[] = {chart_point(axes, x, 0), point_moved(chart_point(axes, x, 0), 0, 5)};
        scene_line(scene, tick, COUNT(tick), stroked(INK_MUTED, 1));
        const char *label = text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", x);
        chart_label(scene, box_around(point_moved(tick[1], 0, 14), 64, LINE_HEIGHT), label, ALIGN_CENTRE);
    }
    Box below = {axes->box.x, axes->box.y + axes->box.height + 34, axes->box.width, LINE_HEIGHT};
    chart_label(scene, below, across, ALIGN_CENTRE);
}
