#include "ui/window/widgets.h"

#include "ui/picture/lettering.h"

#include <math.h>

Box cut_top(Box *box, double height, double gap) {
    Box strip = {box->x, box->y, box->width, height};
    box->y += height + gap;
    box->height -= height + gap;
    return strip;
}

Box cut_bottom(Box *box, double height, double gap) {
    box->height -= height + gap;
    return (Box){box->x, box->y + box->height + gap, box->width, height};
}

Box cut_left(Box *box, double width, double gap) {
    Box strip = {box->x, box->y, width, box->height};
    box->x += width + gap;
    box->width -= width + gap;
    return strip;
}

Box cut_right(Box *box, double width, double gap) {
    box->width -= width + gap;
    return (Box){box->x + box->width + gap, box->y, width, box->height};
}

Box column_of(Box box, int index, int count, double gap) {
    double pitch = (box.width + gap) / count;
    return (Box){box.x + index * pitch, box.y, pitch - gap, box.height};
}

/* The edge is a larger box underneath, which costs less to paint than a stroke. */
void widget_raised(Scene *scene, Box box, Ink paper, Ink edge, double thickness) {
    Box outer = box_inset(box, -thickness, -thickness);
    outer.height += 2;
    scene_box(scene, outer, CORNER + thickness, filled(edge));
    scene_box(scene, box, CORNER, filled(paper));
}

void widget_card(Scene *scene, Box box, Ink outline) {
    widget_raised(scene, box, INK_CARD, outline ? outline : INK_EDGE, outline ? 3 : 1);
}

void widget_key(Scene *scene, Point centre, const char *key, Ink paper, Ink ink) {
    Box cap = box_around(centre, KEY_SIZE, KEY_SIZE);
    scene_box(scene, cap, 6, filled(paper));
    scene_text(scene, box_inset(cap, 2, 0), key, aligned(bold_type(ink, 13), ALIGN_CENTRE));
}

void widget_lines(Scene *scene, Box *box, const char *text, TextStyle type) {
    if (!*text) return;
    type.wraps = true;
    double height = fmin(lettering_height(text, type, box->width), box->height);
    scene_text(scene, cut_top(box, height, type.size * 0.6), text, type);
}

static bool next_paragraph(const char **rest, Text *paragraph) {
    *rest += strspn(*rest, "\n");
    size_t length = strcspn(*rest, "\n");
    text_add_part(text_clear(paragraph), *rest, length);
    *rest += length;
    return length > 0;
}

double widget_paragraphs_height(const char *text, TextStyle type, double width) {
    Text *paragraph = TEXT(LANG_EN, TEXT_PARAGRAPH);
    double height = 0;
    while (next_paragraph(&text, paragraph))
        height += (height > 0 ? type.size * 0.6 : 0) + lettering_height(paragraph->chars, type, width);
    return height;
}

void widget_paragraphs(Scene *scene, Box box, const char *text, TextStyle type) {
    enum { SMALLEST = 8 };
    Text *paragraph = TEXT(LANG_EN, TEXT_PARAGRAPH);
    while (type.size > SMALLEST && widget_paragraphs_height(text, type, box.width) > box.height + 1)
        type.size -= 0.5;
    while (next_paragraph(&text, paragraph)) widget_lines(scene, &box, paragraph->chars, type);
}

static void draw_pager(WindowView *view, Box box, int action, bool enabled) {
    Pose pose = {box_centre(box), 4.5, action == CLICK_PAGE_UP ? -M_PI_2 : M_PI_2};
    scene_box(&view->scene, box, 7, filled(enabled && view->hovered == action ? INK_EDGE : INK_PAGE));
    figure_chevron(&view->scene, pose, stroked(enabled ? INK_TEXT : INK_EDGE, 2));
    if (enabled) scene_target(&view->scene, box, action);
}

static void draw_scroll_bar(WindowView *view, Box bar, const Scroll *scroll, int count) {
    draw_pager(view, cut_top(&bar, bar.width, 4), CLICK_PAGE_UP, scroll->first > 0);
    draw_pager(view, cut_bottom(&bar, bar.width, 4), CLICK_PAGE_DOWN, scroll->first + scroll->rows < count);
    if (bar.height < bar.width) return;
    Box track = box_around(box_centre(bar), 4, bar.height);
    Box thumb = track;
    thumb.height = fmax(8, track.height * scroll->rows / count);
    thumb.y += (track.height - thumb.height) * scroll->first / (count - scroll->rows);
    scene_box(&view->scene, track, 2, filled(INK_PAGE));
    scene_box(&view->scene, thumb, 2, filled(INK_STEEL));
}

int widget_list(WindowView *view, Box *box, Scroll *scroll, ListShape shape) {
    enum { BAR_WIDTH = 22, MOST_ROWS = 30 }; /* each row may be a target, and a scene has few */
    int rows = clamp_int((int)(box->height / shape.pitch), 1, MOST_ROWS);
    if (scroll->followed != shape.number || scroll->rows != rows)
        scroll->first = clamp_int(scroll->first, shape.index - rows + 1, shape.index);
    *scroll = (Scroll){clamp_int(scroll->first, 0, max_int(0, shape.count - rows)), rows, shape.number};
    if (shape.count > rows) draw_scroll_bar(view, cut_right(box, BAR_WIDTH, 4), scroll, shape.count);
    return min_int(shape.count, scroll->first + rows);
}
