#include "ui/window/buttons.h"

#include "ui/picture/lettering.h"

#include <math.h>

enum { KEY_GAP = 7, PADDING = 8, ICON_WIDTH = 22, ROW_GAP = 8, SMALLEST_LABEL = 13 };

typedef struct {
    Ink paper, lit, edge, label, cap, key;
} Colours;

static Colours colours_of(WindowButton button, Theme theme) {
    static const Colours plain = {INK_CARD, INK_BOARD, INK_EDGE, INK_TEXT, INK_PAGE, INK_MUTED};
    static const Colours strong[] = {
        [THEME_LIGHT] = {INK_DUSK, INK_NIGHT, INK_NIGHT, INK_WHITE, INK_GOLD, INK_NIGHT},
        [THEME_DARK] = {INK_GOLD, INK_YELLOW_SOFT, INK_YELLOW_DEEP, INK_BLACK, INK_NIGHT, INK_GOLD}};
    return button.strong && !button.disabled ? strong[theme] : plain;
}

static double width_of(WindowButton button) {
    double label = button.icon ? ICON_WIDTH : 0;
    if (button.label) label = lettering_width(button.label, bold_type(INK_TEXT, button.size));
    double key = button.key ? KEY_SIZE : 0;
    return key + label + (key > 0 && label > 0 ? KEY_GAP : 0) + 2 * PADDING;
}

static void draw_icon(Scene *scene, Point centre, Icon icon, Ink ink) {
    static const Point horn[] = {{-1, -0.3}, {-0.6, -0.3}, {-0.1, -0.7}, {-0.1, 0.7}, {-0.6, 0.3}, {-1, 0.3}};
    static const Point waves[][4] = {{{0.25, -0.3}, {0.36, -0.1}, {0.36, 0.1}, {0.25, 0.3}},
                                     {{0.58, -0.62}, {0.8, -0.22}, {0.8, 0.22}, {0.58, 0.62}}};
    Pose pose = {centre, ICON_WIDTH / 2.0, 0};
    figure_polygon(scene, horn, COUNT(horn), pose, filled(ink));
    if (icon == ICON_SILENCE)
        figure_cross(scene, (Pose){pose_point(pose, 0.6, 0), 3.5, 0}, stroked(INK_ALERT, 2));
    for (int i = 0; icon == ICON_SOUND && i < COUNT(waves); i++)
        figure_line(scene, waves[i], COUNT(waves[i]), pose, stroked(ink, 1.7));
}

void button_draw(WindowView *view, Box box, WindowButton button) {
    Scene *scene = &view->scene;
    Colours colours = colours_of(button, view->theme);
    Ink paper = view->hovered == button.action ? colours.lit : colours.paper;
    if (button.disabled)
        scene_box(scene, box, CORNER, faded(filled(INK_EDGE), 0.5));
    else if (button.selected)
        widget_raised(scene, box, paper, INK_ACCENT, 3);
    else
        widget_raised(scene, box, paper, colours.edge, 1);

    double width = fmin(box.width, width_of(button));
    Box content = box_inset(box_around(box_centre(box), width, box.height), PADDING, 0);
    if (button.key) {
        Box cap = cut_left(&content, KEY_SIZE, KEY_GAP);
        widget_key(scene, box_centre(cap), button.key, colours.cap, colours.key);
    }
    TextStyle type = bold_type(colours.label, button.size);
    type.fade = button.disabled ? 0.58 : 0;
    if (button.label) scene_text(scene, content, button.label, type);
    if (button.icon) draw_icon(scene, box_centre(content), button.icon, colours.label);
    if (!button.disabled) scene_target(scene, box, button.action);
}

static double spare_width(Box row, const WindowButton buttons[], int count) {
    double spare = row.width + ROW_GAP;
    for (int i = 0; i < count; i++) spare -= width_of(buttons[i]) + ROW_GAP;
    return spare;
}

/* First the type shrinks, then needless labels go, and last the keys, which the help still lists. */
static void squeeze(Box row, WindowButton buttons[], int count) {
    if (spare_width(row, buttons, count) >= 0) return;
    for (int i = 0; i < count; i++) buttons[i].size = SMALLEST_LABEL;
    if (spare_width(row, buttons, count) >= 0) return;
    for (int i = 0; i < count; i++)
        if (buttons[i].key_says_it) buttons[i].label = NULL;
    if (spare_width(row, buttons, count) >= 0) return;
    for (int i = 0; i < count; i++)
        if (!buttons[i].key_says_it) buttons[i].key = NULL;
}

void buttons_draw_row(WindowView *view, Box row, WindowButton buttons[], int count) {
    squeeze(row, buttons, count);
    double share = spare_width(row, buttons, count) / max_int(count, 1);
    for (int i = 0; i < count; i++)
        button_draw(view, cut_left(&row, width_of(buttons[i]) + share, ROW_GAP), buttons[i]);
}

int buttons_for_verb(const Panel *panel, Verb verb, WindowButton style, WindowButton found[]) {
    int count = 0;
    for (int i = 0; i < panel->button_count; i++) {
        const Button *button = &panel->buttons[i];
        if (button->command.verb != verb) continue;
        found[count++] =
            (WindowButton){.key = button->key,
                           .label = button->symbol ? button->symbol : button->label,
                           .size = button->symbol ? 1.3 * style.size : style.size,
                           .action = CLICK_ITEM + i,
                           .strong = style.strong,
                           .disabled = !button->enabled,
                           .key_says_it = verb == DO_FASTER || verb == DO_SLOWER || verb == DO_HELP};
    }
    return count;
}
