#include "ui/terminal/layout.h"

#include "text/wrap.h"
#include "ui/terminal/screen.h"

enum { ITEM_WIDTH = 52, LABEL_WIDTH = 22, LEFT = (SCREEN_WIDTH - ITEM_WIDTH) / 2 };

static void draw_item(const MenuItem *item, int y, bool selected) {
    Text *line = TEXT(LANG_EN, TEXT_LINE), *padded = TEXT(LANG_EN, TEXT_LINE);
    text_printf(line, "%s %c  ", selected ? "▶" : " ", item->kind == ITEM_FIELD ? ' ' : item->shortcut);
    text_add_padded(line, item->label, LABEL_WIDTH);
    if (item->kind == ITEM_DIAL) text_printf(line, "‹ %s ›", item->value);
    if (item->kind == ITEM_FIELD && selected) text_printf(line, "%s_", item->value);
    if (item->kind == ITEM_FIELD && !selected) text_add(line, item->value[0] ? item->value : "·");
    screen_write(LEFT, y, SCREEN_WIDTH, text_add_padded(padded, line->chars, ITEM_WIDTH),
                 selected ? (Pen){INK_ON_ACCENT, INK_ACCENT, true} : (Pen){0});
}

static void draw_title(const char *title, int y) {
    int x = (SCREEN_WIDTH - utf8_width(title) - 18) / 2;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        x += screen_write(x, y, 3, grid_piece(player), grid_piece_pen(player)) + 1;
        if (player == 1) x += screen_write(x + 1, y, SCREEN_WIDTH, title, (Pen){.strong = true}) + 3;
    }
}

static int draw_centred_paragraph(int y, const char *text, Pen pen) {
    Text *line = TEXT(LANG_EN, TEXT_LINE);
    for (Wrap wrap = wrap_start(text, SCREEN_WIDTH - 2); wrap_next(&wrap, line);)
        screen_write_centred(y++, line->chars, pen);
    return y;
}

void layout_menu(const Menu *menu) {
    const MenuItem *selected = &menu->items[menu->selected];
    bool lists_games = menu->page == PAGE_KEPT;
    int spacing = lists_games || (menu->count <= 7 && menu->page != PAGE_COMPANY) ? 2 : 1;
    draw_title(menu->title, 2);
    int y = draw_centred_paragraph(4, menu->note, (Pen){0}) + 1;
    for (int i = 0; i < menu->count; i++) draw_item(&menu->items[i], y + i * spacing, i == menu->selected);
    for (int i = 0; lists_games && i < menu->count; i++)
        screen_write(LEFT + 5, y + i * spacing + 1, SCREEN_WIDTH, menu->items[i].detail, (Pen){0});
    /* A score that is too long for its row is given whole here. */
    bool detail_is_shown = lists_games && LEFT + 5 + utf8_width(selected->detail) <= SCREEN_WIDTH;
    const char *detail = detail_is_shown ? "" : selected->detail;
    draw_centred_paragraph(max_int(SCREEN_HEIGHT - 5, y + menu->count * spacing),
                           menu->error[0] ? menu->error : detail, (Pen){.strong = menu->error[0]});

    Text *keys = TEXT(menu->lang, TEXT_LINE);
    say(keys, "↑↓ Move");
    static const char *const uses[] = {N_("Enter Choose"), N_("←→ Change"), N_("Enter Done")};
    text_printf(keys, "    %s", tr(menu->lang, uses[selected->kind]));
    if (menu->page != PAGE_HOME && !menu->only_counting)
        text_printf(keys, "    Esc %s", tr(menu->lang, "Back"));
    if (selected->kind != ITEM_FIELD) text_printf(keys, "    Q %s", tr(menu->lang, "Quit"));
    screen_write_centred(SCREEN_HEIGHT - 1, keys->chars, (Pen){0});
}
