/* The menu: a card for each game at home; on the other pages, the chosen game's board beside a list. */
#include "games/catalogue.h"
#include "picture/lettering.h"
#include "ui/window/widgets.h"

#include <math.h>

enum { PADDING = 18, DIAL_WIDTH = 230, ARROW_WIDTH = 38 };

static const char *key_of(const MenuItem *item, Text *key) {
    char shortcut = item->shortcut;
    return text_add_character(key, (uint32_t)(shortcut >= 'a' ? shortcut - 'a' + 'A' : shortcut));
}

/* The opening position under these rules and names. */
static void draw_preview(WindowView *view, Box box, Setup setup, Lang lang) {
    Frame frame;
    setup.variant.players = setup.variant.game->max_players;
    match_start(&view->preview, &setup);
    frame_of_match(&view->preview, lang, &frame);
    setup.variant.game->look->scene(&frame, &view->board);
    scene_embed(&view->scene, &view->board, box);
}

static bool is_hovered(const WindowView *view, int index) {
    return view->hovered == CLICK_ITEM + index || view->hovered == CLICK_LESS + index;
}

/* Returns the room inside. */
static Box draw_item_card(WindowView *view, Box box, const Menu *menu, int index) {
    Ink outline = is_hovered(view, index) ? INK_GOLD : INK_NONE;
    widget_card(&view->scene, box, index == menu->selected ? INK_ACCENT : outline);
    scene_target(&view->scene, box, CLICK_ITEM + index);
    return box_inset(box, PADDING, 0);
}

static void draw_shortcut(Scene *scene, Box *row, const MenuItem *item) {
    widget_key(scene, box_centre(cut_left(row, KEY_SIZE, GAP)), key_of(item, TEXT(LANG_EN, TEXT_WORD)),
               INK_PAGE, INK_MUTED);
}

static void draw_game_card(WindowView *view, Box box, const Menu *menu, int index) {
    const MenuItem *item = &menu->items[index];
    Box inside = box_inset(draw_item_card(view, box, menu, index), 0, PADDING);
    Setup setup;
    setup_start(&setup, games[item->index], 1);
    widget_paragraphs(&view->scene, cut_bottom(&inside, 44, 6), item->detail, plain_type(INK_MUTED, 15));
    Box heading = cut_bottom(&inside, 32, GAP);
    draw_shortcut(&view->scene, &heading, item);
    scene_text(&view->scene, heading, item->label, bold_type(INK_TEXT, 23));
    inside = box_inset(inside, -PADDING / 2.0, -PADDING / 2.0 + 1);
    inside.height -= PADDING / 2.0;
    scene_box(&view->scene, inside, CORNER - 4, filled(ink_player_soft((item->index + 1) % MAX_PLAYERS)));
    draw_preview(view, box_inset(inside, GAP, GAP), setup, menu->lang);
}

static void draw_masthead(Scene *scene, Box box, const Menu *menu) {
    Type name = aligned(bold_type(INK_NIGHT, 62), ALIGN_CENTRE);
    scene_text(scene, cut_bottom(&box, 30, 0), menu->note, aligned(plain_type(INK_MUTED, 20), ALIGN_CENTRE));
    scene_text(scene, box, menu->title, name);
    double half = lettering_width(menu->title, name) / 2;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        double x = (player < 2 ? -half - 104 : half + 48) + 56 * (player % 2);
        figure_piece(scene, player, point_moved(box_centre(box), x, 2), 19);
    }
}

static void lay_out_home(WindowView *view, Box page, const Menu *menu) {
    enum { BUTTON_WIDTH = 290 };
    draw_masthead(&view->scene, cut_top(&page, 108, PAGE_MARGIN + 4), menu);
    int others = menu->count - games_count(), placed = 0;
    Box footer = cut_bottom(&page, 50, 0);
    footer = box_around(box_centre(footer), fmin(footer.width, others * BUTTON_WIDTH), footer.height);
    scene_text(&view->scene, cut_bottom(&page, 34, 0), menu->error,
               aligned(bold_type(INK_ALERT, 15), ALIGN_CENTRE));
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        if (item->pick == PICK_GAME)
            draw_game_card(view, column_of(page, item->index, games_count(), PAGE_MARGIN), menu, i);
        else
            widget_button(view, column_of(footer, placed++, others, GAP + 4),
                          (Pushable){key_of(item, TEXT(LANG_EN, TEXT_WORD)), item->label, 16, CLICK_ITEM + i,
                                     .selected = i == menu->selected});
    }
}

static void draw_dial_arrow(WindowView *view, Box box, int action, double angle) {
    scene_circle(&view->scene, box_centre(box), 16, filled(view->hovered == action ? INK_GOLD : INK_PAGE));
    figure_chevron(&view->scene, (Pose){box_centre(box), 6, angle}, stroked(INK_TEXT, 2.4));
    scene_target(&view->scene, box, action);
}

static void draw_dial(WindowView *view, Box box, const MenuItem *item, int index) {
    draw_dial_arrow(view, cut_left(&box, ARROW_WIDTH, 2), CLICK_LESS + index, M_PI);
    draw_dial_arrow(view, cut_right(&box, ARROW_WIDTH, 2), CLICK_ITEM + index, 0);
    scene_text(&view->scene, box, item->value, aligned(bold_type(INK_ACCENT, 16), ALIGN_CENTRE));
}

static void draw_field(Scene *scene, Box box, const MenuItem *item, bool typing) {
    Type type = plain_type(INK_TEXT, 17);
    box = box_around(box_centre(box), box.width, 38);
    scene_box(scene, box, 9, filled(INK_PAGE));
    box = box_inset(box, 10, 8);
    scene_text(scene, box, item->value, type);
    double end = fmin(lettering_width(item->value, type), box.width);
    if (typing) scene_box(scene, (Box){box.x + end + 1, box.y, 2, box.height}, 0, filled(INK_ACCENT));
}

/* A rule's meaning is too long for its row, and goes under the board. */
static void draw_row(WindowView *view, Box box, const Menu *menu, int index) {
    const MenuItem *item = &menu->items[index];
    Scene *scene = &view->scene;
    Box inside = draw_item_card(view, box, menu, index);
    if (item->kind == ITEM_FIELD) {
        figure_piece(scene, item->index, box_centre(cut_left(&inside, KEY_SIZE, GAP)), 12);
        draw_field(scene, cut_right(&inside, inside.width * 0.56, GAP), item, index == menu->selected);
    } else {
        draw_shortcut(scene, &inside, item);
    }
    if (item->kind == ITEM_DIAL)
        draw_dial(view, cut_right(&inside, item->pick == PICK_RULE ? DIAL_WIDTH : DIAL_WIDTH * 0.7, GAP),
                  item, index);
    inside = box_around(box_centre(inside), inside.width, 44);
    if (item->detail[0] && item->pick != PICK_RULE)
        scene_text(scene, cut_bottom(&inside, 20, 0), item->detail, plain_type(INK_MUTED, 14));
    scene_text(scene, inside, item->label, bold_type(INK_TEXT, 17));
}

static const char *rule_meaning(const WindowView *view, const Menu *menu) {
    int shown = menu->selected;
    for (int i = 0; i < menu->count; i++)
        if (is_hovered(view, i)) shown = i;
    return menu->items[shown].pick == PICK_RULE ? menu->items[shown].detail : "";
}

static void draw_rows(WindowView *view, Box list, const Menu *menu) {
    enum { TALLEST_PITCH = 82 };
    double pitch = floor(fmin(TALLEST_PITCH, (list.height + GAP) / menu->count));
    double gap = fmin(GAP, floor(pitch / 5));
    for (int i = 0; i < menu->count; i++) draw_row(view, cut_top(&list, pitch - gap, gap), menu, i);
}

static void lay_out_kept(WindowView *view, Box page, const Menu *menu) {
    scene_text(&view->scene, cut_top(&page, 48, 0), menu->title, bold_type(INK_NIGHT, 38));
    scene_text(&view->scene, cut_top(&page, 30, GAP), menu->error[0] ? menu->error : menu->note,
               plain_type(menu->error[0] ? INK_ALERT : INK_MUTED, 18));
    draw_rows(view, page, menu);
}

static void lay_out_list(WindowView *view, Box page, const Menu *menu) {
    enum { LONG_NOTE = 60, WORDS_HEIGHT = 130 };
    Scene *scene = &view->scene;
    Box list = cut_right(&page, page.width / 2, 2 * PAGE_MARGIN);
    bool long_note = utf8_length(menu->note) > LONG_NOTE;
    scene_text(scene, cut_top(&page, 48, GAP + 4), menu->title, bold_type(INK_NIGHT, 38));
    widget_paragraphs(scene, cut_bottom(&page, WORDS_HEIGHT, PAGE_MARGIN),
                      long_note ? menu->note : rule_meaning(view, menu), plain_type(INK_TEXT, 16));
    draw_preview(view, page, menu->form.setup, menu->lang);

    Box heading = cut_top(&list, 48, GAP + 4);
    if (menu->error[0])
        widget_paragraphs(scene, box_moved(heading, 0, GAP), menu->error, bold_type(INK_ALERT, 16));
    else if (!long_note)
        scene_text(scene, heading, menu->note, bold_type(INK_MUTED, 22));
    draw_rows(view, list, menu);
}

void lay_out_menu(WindowView *view, Point size, const Menu *menu) {
    enum { WIDEST = 1080, TALLEST = 660 };
    const MenuItem *item = &menu->items[menu->selected];
    Text *title = TEXT_IN(menu->lang, view->title);
    text_printf(title, "%s - %s", menu->title, menu->error[0] ? menu->error : item->label);
    if (item->value[0] && !menu->error[0]) text_printf(title, ": %s", item->value);

    scene_start(&view->scene, size.x, size.y);
    Box page = box_around((Point){size.x / 2, size.y / 2}, fmin(WIDEST, size.x - 3 * PAGE_MARGIN),
                          fmin(TALLEST, size.y - 2 * PAGE_MARGIN));
    if (menu->page == PAGE_HOME)
        lay_out_home(view, page, menu);
    else if (menu->page == PAGE_KEPT)
        lay_out_kept(view, page, menu);
    else
        lay_out_list(view, page, menu);
}
