#include "ui/picture/lettering.h"

#include "os/console.h"

#include <math.h>
#include <pango/pangocairo.h>

#define FONT_FAMILIES "Inter,sans-serif"

enum { MAX_REMEMBERED = 2048 };

/* Fontconfig and SDL's D-Bus keep memory until the program ends, which LeakSanitizer would report. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the sanitizer asks for these names
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void);
__attribute__((visibility("default"))) const char *__lsan_default_options(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig\nleak:libdbus";
}
const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

/* With no hinting, text keeps its proportions however it is scaled. */
static PangoContext *shared_context(void) {
    static PangoContext *context;
    if (context) return context;
    context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    return context;
}

static PangoLayout *new_layout(const char *text, TextStyle type, double width) {
    static const PangoAlignment alignments[] = {PANGO_ALIGN_CENTER, PANGO_ALIGN_LEFT, PANGO_ALIGN_RIGHT};
    PangoLayout *layout = pango_layout_new(shared_context());
    PangoFontDescription *font = pango_font_description_from_string(FONT_FAMILIES);
    pango_font_description_set_absolute_size(font, type.size * PANGO_SCALE);
    pango_font_description_set_weight(font, type.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_auto_dir(layout, FALSE); /* a right-to-left name does not turn its sentence round */
    pango_layout_set_text(layout, text, -1);
    if (!type.wraps) return layout;
    pango_layout_set_width(layout, pango_units_from_double(width));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_spacing(layout, pango_units_from_double(type.size / 6));
    pango_layout_set_alignment(layout, alignments[type.align]);
    return layout;
}

/* Shaping costs more than painting, and most frames repeat the last one's words, so layouts are remembered.
 * One lasts until the next call. */
static PangoLayout *layout_of(const char *text, TextStyle type, double width) {
    static GHashTable *remembered;
    if (!remembered) remembered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    if (g_hash_table_size(remembered) >= MAX_REMEMBERED) g_hash_table_remove_all(remembered);
    int wrap_width = type.wraps ? pango_units_from_double(width) : -1;
    char *key = g_strdup_printf("%d %d %d %d %s", pango_units_from_double(type.size), type.bold, type.align,
                                wrap_width, text);
    PangoLayout *layout = g_hash_table_lookup(remembered, key);
    if (layout) {
        g_free(key);
        return layout;
    }
    layout = new_layout(text, type, width);
    g_hash_table_insert(remembered, key, layout);
    return layout;
}

static Point size_of(PangoLayout *layout) {
    int width = 0, height = 0;
    pango_layout_get_size(layout, &width, &height);
    return (Point){pango_units_to_double(width), pango_units_to_double(height)};
}

double lettering_width(const char *text, TextStyle type) {
    type.wraps = false;
    return size_of(layout_of(text, type, 0)).x;
}

double lettering_height(const char *text, TextStyle type, double width) {
    type.wraps = true;
    return *text ? size_of(layout_of(text, type, width)).y : 0;
}

void lettering_warn_of_boxes(const char *text, Lang lang) {
    static bool warned;
    if (warned || pango_layout_get_unknown_glyphs_count(layout_of(text, (TextStyle){.size = 16}, 0)) == 0)
        return;
    warned = true;
    console_complain(tr(lang, "No installed font has some of the letters, so they show as boxes. Install "
                              "fonts-dejavu-core, or fonts-noto for other scripts."));
}

static void paint_lines(cairo_t *cairo, const char *text, Box box, TextStyle type) {
    const double smallest = 5, shrinking = 0.94;
    while (type.size > smallest && lettering_height(text, type, box.width) > box.height + 1)
        type.size *= shrinking;
    cairo_move_to(cairo, box.x, box.y);
    pango_cairo_show_layout(cairo, layout_of(text, type, box.width));
}

static void paint_line(cairo_t *cairo, const char *text, Box box, TextStyle type) {
    static const double slack_before[] = {[ALIGN_CENTRE] = 0.5, [ALIGN_LEFT] = 0, [ALIGN_RIGHT] = 1};
    const double half_capital = 0.36;
    type.size = fmin(type.size, box.height);
    double width = lettering_width(text, type);
    if (width > box.width) type.size *= box.width / width;
    PangoLayout *layout = layout_of(text, type, 0);
    double slack = box.width - size_of(layout).x;
    double baseline = box_centre(box).y + type.size * half_capital;
    cairo_move_to(cairo, box.x + slack * slack_before[type.align], baseline);
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
}

void lettering_paint(cairo_t *cairo, const char *text, Box box, TextStyle type) {
    if (box.width < 1 || box.height < 1 || type.size < 1) return;
    (type.wraps ? paint_lines : paint_line)(cairo, text, box, type);
    cairo_new_path(cairo);
}
