/* The menu. The first page has a card for each game. A game's pages have its board beside a list. */
#include "games/catalogue.h"
#include "ui/picture/lettering.h"
#include "ui/window/buttons.h"
#include "ui/window/menu_items.h"

#include <math.h>

/* The opening position under these rules and names. */
static void draw_preview(WindowView *view, Box box, Setup setup, Lang lang) {
    Frame frame;
    setup.variant.players = setup.variant.game->max_players;
    match_start(&view->preview, &setup);
    frame_of_match(&view->preview, lang, &frame);
    setup.variant.game->look->scene(&frame, &view->board);
    scene_embed(&view->scene, &view->board, box);
}

/* A game's board on its own colour, at the top of a card. */
static void draw_cover(WindowView *view, Box box, int game, Lang lang) {
    Setup setup;
    setup_start(&setup, games[game], 1);
    box = box_inset(box, -ITEM_PADDING / 2.0, -ITEM_PADDING / 2.0 + 1);
    box.height -= ITEM_PADDING / 2.0;
    Paint paint = filled(ink_player_soft((game + 1) % MAX_PLAYERS));
    scene_box(&view->scene, box, CORNER - 4, view->theme == THEME_DARK ? faded(paint, 0.75) : paint);
    draw_preview(view, box_inset(box, GAP, GAP), setup, lang);
}

static void draw_game_card(WindowView *view, Box box, const Menu *menu, int index) {
    const MenuItem *item = &menu->items[index];
    Box inside = box_inset(item_draw_card(view, box, menu, index), 0, ITEM_PADDING);
    widget_paragraphs(&view->scene, cut_bottom(&inside, 44, 6), item->detail, plain_type(INK_MUTED, 15));
    Box heading = cut_bottom(&inside, 32, GAP);
    item_draw_key(&view->scene, &heading, item);
    scene_text(&view->scene, heading, item->label, bold_type(INK_TEXT, 23));
    draw_cover(view, inside, item->index, menu->lang);
}

static void draw_masthead(Scene *scene, Box box, const Menu *menu) {
    TextStyle name = aligned(bold_type(INK_ACCENT, 62), ALIGN_CENTRE);
    scene_text(scene, cut_bottom(&box, 30, 0), menu->note, aligned(plain_type(INK_MUTED, 20), ALIGN_CENTRE));
    scene_text(scene, box, menu->title, name);
    double half = lettering_width(menu->title, name) / 2;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        double x = (player < 2 ? -half - 104 : half + 48) + 56 * (player % 2);
        figure_piece(scene, player, point_moved(box_centre(box), x, 2), 19);
    }
}

static const char *rule_meaning(const WindowView *view, const Menu *menu) {
    int shown = menu->selected;
    for (int i = 0; i < menu->count; i++)
        if (item_is_hovered(view, i)) shown = i;
    return menu->items[shown].pick == PICK_RULE ? menu->items[shown].detail : "";
}

static void lay_out_home(WindowView *view, Box page, const Menu *menu) {
    enum { WIDEST_BUTTON = 290, CONTINUE_WIDTH = 600 };
    WindowButton buttons[MAX_MENU_ITEMS];
    char keys[MAX_MENU_ITEMS][TEXT_WORD];
    int count = 0;
    draw_masthead(&view->scene, cut_top(&page, 108, PAGE_MARGIN - 4), menu);
    Box footer = cut_bottom(&page, 46, 0);
    Box error_row = cut_bottom(&page, 30, 0);
    scene_text(&view->scene, error_row, menu->error, aligned(bold_type(INK_ALERT, 15), ALIGN_CENTRE));
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        if (item->pick == PICK_CONTINUE || item->pick == PICK_KEPT_TABLE) {
            Box row = cut_top(&page, 58, PAGE_MARGIN - 4);
            item_draw_row(view, box_around(box_centre(row), CONTINUE_WIDTH, row.height), menu, i);
        } else if (item->pick == PICK_GAME) {
            draw_game_card(view, column_of(page, item->index, games_count(), PAGE_MARGIN), menu, i);
        } else {
            buttons[count++] = (WindowButton){.key = item_add_key(item, TEXT_IN(LANG_EN, keys[i])),
                                              .label = item->label,
                                              .size = 16,
                                              .action = CLICK_ITEM + i,
                                              .selected = i == menu->selected};
        }
    }
    double width = fmin(footer.width, count * WIDEST_BUTTON);
    buttons_draw_row(view, box_around(box_centre(footer), width, footer.height), buttons, count);
}

static void draw_title(Scene *scene, Box *page, const Menu *menu, const char *note) {
    scene_text(scene, cut_top(page, 48, 0), menu->title, bold_type(INK_ACCENT, 38));
    TextStyle type = plain_type(menu->error[0] ? INK_ALERT : INK_MUTED, 18);
    scene_text(scene, cut_top(page, 30, GAP), menu->error[0] ? menu->error : note, type);
}

static void lay_out_column(WindowView *view, Box page, const Menu *menu) {
    enum { WIDTH = 720 };
    page = box_around(box_centre(page), WIDTH, page.height);
    draw_title(&view->scene, &page, menu, menu->note);
    items_draw_rows(view, page, menu);
}

/* Why a table cannot be reached takes several lines. */
static void lay_out_online(WindowView *view, Box page, const Menu *menu) {
    enum { WIDTH = 720, NOTE_HEIGHT = 62 };
    page = box_around(box_centre(page), WIDTH, page.height);
    scene_text(&view->scene, cut_top(&page, 48, 0), menu->title, bold_type(INK_ACCENT, 38));
    widget_paragraphs(&view->scene, cut_top(&page, NOTE_HEIGHT, GAP),
                      menu->error[0] ? menu->error : menu->note,
                      plain_type(menu->error[0] ? INK_ALERT : INK_MUTED, 18));
    items_draw_rows(view, page, menu);
}

static void draw_record(WindowView *view, Box card, const Menu *menu, int game) {
    Text *lines = TEXT(menu->lang, TEXT_PARAGRAPH);
    bool played = *win_record_add_all(lines, menu->settings, games[game]);
    widget_card(&view->scene, card, INK_NONE);
    Box inside = box_inset(card, ITEM_PADDING, ITEM_PADDING);
    Box words = cut_bottom(&inside, 104, 6);
    if (!played) say(lines, "No games yet.");
    widget_paragraphs(&view->scene, words, lines->chars, plain_type(played ? INK_TEXT : INK_MUTED, 15));
    scene_text(&view->scene, cut_bottom(&inside, 32, GAP), games[game]->title, bold_type(INK_TEXT, 23));
    draw_cover(view, inside, game, menu->lang);
}

static void lay_out_record(WindowView *view, Box page, const Menu *menu) {
    const char *note = tr(menu->lang, "Games of one person against the computer count, but not practice.");
    draw_title(&view->scene, &page, menu, note);
    items_draw_rows(view, cut_bottom(&page, 54, PAGE_MARGIN), menu);
    for (int game = 0; game < games_count(); game++)
        draw_record(view, column_of(page, game, games_count(), PAGE_MARGIN), menu, game);
}

static void lay_out_list(WindowView *view, Box page, const Menu *menu) {
    enum { LONG_NOTE = 60, WORDS_HEIGHT = 120, LEAST_LIST_WIDTH = 490 };
    Scene *scene = &view->scene;
    Box list = cut_right(&page, fmax(LEAST_LIST_WIDTH, page.width / 2), 1.5 * PAGE_MARGIN);
    bool long_note = utf8_length(menu->note) > LONG_NOTE;
    scene_text(scene, cut_top(&page, 48, GAP + 4), menu->title, bold_type(INK_ACCENT, 38));
    widget_paragraphs(scene, cut_bottom(&page, 40, 0), menu->error, bold_type(INK_ALERT, 16));
    const char *words = long_note ? menu->note : rule_meaning(view, menu);
    widget_paragraphs(scene, cut_bottom(&page, WORDS_HEIGHT, PAGE_MARGIN), words, plain_type(INK_TEXT, 16));
    draw_preview(view, page, menu->form.setup, menu->lang);
    if (!long_note) scene_text(scene, cut_top(&list, 48, GAP + 4), menu->note, bold_type(INK_MUTED, 22));
    items_draw_rows(view, list, menu);
}

void lay_out_menu(WindowView *view, Point size, const Menu *menu) {
    enum { WIDEST = 1080, TALLEST = 660 };
    const MenuItem *item = &menu->items[menu->selected];
    Text *title = TEXT_IN(menu->lang, view->title);
    text_printf(title, "%s - %s", menu->title, menu->error[0] ? menu->error : item->label);
    if (item->value[0] && !menu->error[0]) text_printf(title, ": %s", item->value);

    view->theme = menu->preferences.theme;
    scene_start(&view->scene, size.x, size.y);
    double width = fmin(WIDEST, size.x - 3 * PAGE_MARGIN);
    double height = fmin(TALLEST, size.y - 2 * PAGE_MARGIN);
    Box page = box_around((Point){size.x / 2, size.y / 2}, width, height);
    if (menu->page == PAGE_HOME)
        lay_out_home(view, page, menu);
    else if (menu->page == PAGE_RECORD)
        lay_out_record(view, page, menu);
    else if (menu->page >= PAGE_ONLINE)
        lay_out_online(view, page, menu);
    else if (menu->page >= PAGE_SAVED_GAMES)
        lay_out_column(view, page, menu);
    else
        lay_out_list(view, page, menu);
}
