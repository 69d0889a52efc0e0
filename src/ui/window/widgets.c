#include "ui/window/widgets.h"

#include "picture/lettering.h"

#include <math.h>
#include <string.h>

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
static void draw_raised(Scene *scene, Box box, Ink paper, Ink edge, double thickness) {
    Box outer = box_inset(box, -thickness, -thickness);
    outer.height += 2;
    scene_box(scene, outer, CORNER + thickness, filled(edge));
    scene_box(scene, box, CORNER, filled(paper));
}

void widget_card(Scene *scene, Box box, Ink outline) {
    draw_raised(scene, box, INK_CARD, outline ? outline : INK_EDGE, outline ? 3 : 1);
}

void widget_key(Scene *scene, Point centre, const char *key, Ink paper, Ink ink) {
    Box cap = box_around(centre, KEY_SIZE, KEY_SIZE);
    scene_box(scene, cap, 6, filled(paper));
    scene_text(scene, box_inset(cap, 2, 0), key, aligned(bold_type(ink, 13), ALIGN_CENTRE));
}

void widget_lines(Scene *scene, Box *box, const char *text, Type type) {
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

static double widget_paragraphs_height(const char *text, Type type, double width) {
    Text *paragraph = TEXT(LANG_EN, TEXT_PARAGRAPH);
    double height = 0;
    while (next_paragraph(&text, paragraph))
        height += (height > 0 ? type.size * 0.6 : 0) + lettering_height(paragraph->chars, type, width);
    return height;
}

void widget_paragraphs(Scene *scene, Box box, const char *text, Type type) {
    enum { SMALLEST = 8 };
    Text *paragraph = TEXT(LANG_EN, TEXT_PARAGRAPH);
    while (type.size > SMALLEST && widget_paragraphs_height(text, type, box.width) > box.height + 1)
        type.size -= 0.5;
    while (next_paragraph(&text, paragraph)) widget_lines(scene, &box, paragraph->chars, type);
}

enum { KEY_GAP = 8, BUTTON_PADDING = 9 };

double widget_button_width(Pushable button) {
    return KEY_SIZE + KEY_GAP + lettering_width(button.label, bold_type(INK_TEXT, button.size)) +
           2 * BUTTON_PADDING;
}

void widget_button(WindowView *view, Box box, Pushable button) {
    Scene *scene = &view->scene;
    bool hovered = !button.disabled && view->hovered == button.action,
         dark = button.strong && !button.disabled;
    Ink ink = dark ? INK_WHITE : INK_TEXT;
    if (button.disabled)
        scene_box(scene, box, CORNER, faded(filled(INK_EDGE), 0.5));
    else if (dark)
        draw_raised(scene, box, hovered ? INK_STONE : INK_DUSK, INK_NIGHT, 1);
    else
        draw_raised(scene, box, hovered ? INK_YELLOW_SOFT : INK_CARD, button.selected ? INK_ACCENT : INK_EDGE,
                    button.selected ? 3 : 1);

    Box content = box_around(box_centre(box), fmin(box.width, widget_button_width(button)), box.height);
    content = box_inset(content, BUTTON_PADDING, 0);
    Point key = box_centre(cut_left(&content, KEY_SIZE, KEY_GAP));
    widget_key(scene, key, button.key, dark ? INK_GOLD : INK_PAGE, dark ? INK_NIGHT : INK_MUTED);
    Type type = bold_type(ink, button.size);
    type.fade = button.disabled ? 0.58 : 0;
    scene_text(scene, content, button.label, type);
    if (!button.disabled) scene_target(scene, box, button.action);
}

Pushable pushable_of(const Panel *panel, int index, double size, bool strong) {
    const Button *button = &panel->buttons[index];
    return (Pushable){.key = button->key,
                      .label = button->symbol ? button->symbol : button->label,
                      .size = button->symbol ? 1.3 * size : size,
                      .action = CLICK_ITEM + index,
                      .strong = strong,
                      .disabled = !button->enabled};
}
