#include "ui/window/menu_items.h"

#include "base/text/words.h"
#include "ui/picture/lettering.h"

#include <math.h>

enum { DIAL_WIDTH = 230, ARROW_WIDTH = 34 };

const char *item_add_key(const MenuItem *item, Text *key) {
    char shortcut = item->shortcut;
    return text_add_character(key, (uint32_t)(shortcut >= 'a' ? shortcut - 'a' + 'A' : shortcut));
}

bool item_is_hovered(const WindowView *view, int index) {
    return view->hovered == CLICK_ITEM + index || view->hovered == CLICK_LESS + index;
}

Box item_draw_card(WindowView *view, Box box, const Menu *menu, int index) {
    Ink outline = item_is_hovered(view, index) ? INK_STEEL : INK_NONE;
    widget_card(&view->scene, box, index == menu->selected ? INK_ACCENT : outline);
    scene_target(&view->scene, box, CLICK_ITEM + index);
    return box_inset(box, ITEM_PADDING, 0);
}

void item_draw_key(Scene *scene, Box *row, const MenuItem *item) {
    Box cap = cut_left(row, KEY_SIZE, GAP);
    const char *key = item_add_key(item, TEXT(LANG_EN, TEXT_WORD));
    widget_key(scene, box_centre(cap), key, INK_PAGE, INK_MUTED);
}

static void draw_dial_arrow(WindowView *view, Box box, int action, double angle) {
    Ink paper = view->hovered == action ? INK_EDGE : INK_PAGE;
    scene_circle(&view->scene, box_centre(box), fmin(15, box.height / 2 - 2), filled(paper));
    figure_chevron(&view->scene, (Pose){box_centre(box), 6, angle}, stroked(INK_TEXT, 2.4));
    scene_target(&view->scene, box, action);
}

static void draw_dial(WindowView *view, Box box, const MenuItem *item, int index) {
    draw_dial_arrow(view, cut_left(&box, ARROW_WIDTH, 2), CLICK_LESS + index, M_PI);
    draw_dial_arrow(view, cut_right(&box, ARROW_WIDTH, 2), CLICK_ITEM + index, 0);
    scene_text(&view->scene, box, item->value, aligned(bold_type(INK_ACCENT, 16), ALIGN_CENTRE));
}

static void draw_field(Scene *scene, Box box, const MenuItem *item, bool typing) {
    TextStyle type = plain_type(INK_TEXT, 17);
    box = box_around(box_centre(box), box.width, fmin(38, box.height - 4));
    scene_box(scene, box, 9, filled(INK_PAGE));
    box = box_around(box_centre(box), box.width - 20, 22);
    scene_text(scene, box, item->value, type);
    double end = fmin(lettering_width(item->value, type), box.width);
    if (typing) scene_box(scene, (Box){box.x + end + 1, box.y, 2, box.height}, 0, filled(INK_ACCENT));
}

static void draw_two_lines(Scene *scene, Box box, const char *lines) {
    const char **line = word_split(lines, '\n');
    for (int i = 0; line[i] && i < 2; i++)
        scene_text(scene, (Box){box.x, box.y + i * box.height / 2, box.width, box.height / 2}, line[i],
                   plain_type(INK_MUTED, 13));
    free((void *)line);
}

/* A rule's meaning is too long for its row, and goes under the board. */
void item_draw_row(WindowView *view, Box box, const Menu *menu, int index) {
    const MenuItem *item = &menu->items[index];
    Scene *scene = &view->scene;
    Box inside = item_draw_card(view, box, menu, index);
    if (item->kind == ITEM_FIELD) {
        Box piece = cut_left(&inside, KEY_SIZE, GAP);
        bool is_name = item->pick == PICK_NAME;
        if (is_name) figure_piece(scene, item->index, box_centre(piece), 12);
        draw_field(scene, cut_right(&inside, inside.width * (is_name ? 0.56 : 0.72), GAP), item,
                   index == menu->selected);
    } else {
        item_draw_key(scene, &inside, item);
    }
    if (item->pick == PICK_SAVED_GAME) {
        inside = box_around(box_centre(inside), inside.width, fmin(inside.height, 62));
        draw_two_lines(scene, cut_bottom(&inside, 0.6 * inside.height, 0), item->detail);
    } else if (item->detail[0] && item->pick != PICK_RULE) {
        inside = box_around(box_centre(inside), inside.width, item->kind == ITEM_DIAL ? 52 : 44);
        scene_text(scene, cut_bottom(&inside, 20, 0), item->detail, plain_type(INK_MUTED, 14));
    }
    if (item->kind == ITEM_DIAL) {
        double width = item->pick == PICK_RULE ? DIAL_WIDTH : DIAL_WIDTH * 0.8;
        draw_dial(view, cut_right(&inside, width, GAP), item, index);
    }
    scene_text(scene, inside, item->label, bold_type(INK_TEXT, 17));
}

void items_draw_rows(WindowView *view, Box list, const Menu *menu) {
    enum { TALLEST_PITCH = 82 };
    double pitch = floor(fmin(TALLEST_PITCH, (list.height + GAP) / menu->count));
    double gap = fmin(GAP, floor(pitch / 5));
    for (int i = 0; i < menu->count; i++) item_draw_row(view, cut_top(&list, pitch - gap, gap), menu, i);
}
