/* A page of the menu. Its items spread out when there is room, and a tall screen adds a pair of dice. */
#include "ui/terminal/layout.h"

#include "base/draw/dice.h"
#include "base/text/words.h"
#include "base/text/wrap.h"
#include "ui/terminal/writing.h"

enum { ITEM_WIDTH = 52, LABEL_WIDTH = 22, LABEL_INDENT = 5, DETAIL_ROWS = 3, TALLEST = 42 };

/* The end of a long value, where the typing is. */
static const char *last_columns(const char *value, int columns) {
    while (*value && utf8_width(value) > columns) utf8_next(&value);
    return value;
}

static void draw_item(Area row, const MenuItem *item, bool selected) {
    Text *line = TEXT(LANG_EN, TEXT_LINE);
    Text *padded = TEXT(LANG_EN, TEXT_LINE);
    int shortcut = item->kind == ITEM_FIELD ? ' ' : item->shortcut;
    text_printf(line, "%s %c  ", selected ? "▶" : " ", shortcut);
    text_add_padded(line, item->label, LABEL_WIDTH);
    if (item->kind == ITEM_DIAL) text_printf(line, "‹ %s ›", item->value);
    if (item->kind == ITEM_FIELD && selected)
        text_printf(line, "%s_", last_columns(item->value, row.width - utf8_width(line->chars) - 1));
    if (item->kind == ITEM_FIELD && !selected) text_add(line, item->value[0] ? item->value : "·");
    text_add_padded(padded, line->chars, ITEM_WIDTH);
    write_left(row, padded->chars, selected ? selected_pen : plain_pen);
}

static void draw_title(Area row, const char *title) {
    area_take_left(&row, (row.width - utf8_width(title) - MAX_PLAYERS * PIECE_COLUMNS - 2) / 2);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        write_piece(&row, player, player + 1);
        if (player == 1) write_centred(area_take_left(&row, utf8_width(title) + 3), title, strong_pen);
    }
}

static void draw_dice(Area *stage) {
    const Dice dice = {2, {{.face = 5, .progress = 1}, {.face = 3, .progress = 1}}};
    GridSize size = die_size_within((GridSize){ITEM_WIDTH, 5}, dice.count);
    Grid grid;
    grid_start(&grid, dice_width(size, dice.count), size.height);
    grid_dice(&grid, 0, 0, size, &dice);
    Area rows = area_take_top(stage, grid.height + 1);
    write_grid(stage->x + (stage->width - grid.width) / 2, rows.y + 1, &grid);
}

static void draw_centred_paragraph(Area area, const char *text, Pen pen) {
    Text *line = TEXT(LANG_EN, TEXT_LINE);
    for (Wrap wrap = wrap_start(text, area.width); wrap_next(&wrap, line);)
        write_centred(area_take_top(&area, 1), line->chars, pen);
}

/* The record is a table, whose lines start together. */
static void draw_note(Area area, const Menu *menu) {
    if (menu->page == PAGE_RECORD) {
        int margin = (area.width - widest_line(menu->note, area.width)) / 2;
        write_paragraph(area_inset(area, margin), menu->note, plain_pen);
    } else {
        draw_centred_paragraph(area, menu->note, plain_pen);
    }
}

/* Takes a row off the area for each line. Returns whether they are whole. */
static bool draw_details(Area *area, const char *details) {
    const char **lines = word_split(details, '\n');
    bool fits = true;
    for (int i = 0; lines[i]; i++) {
        Area row = area_take_top(area, 1);
        area_take_left(&row, LABEL_INDENT);
        write_paragraph(row, lines[i], plain_pen);
        fits &= utf8_width(lines[i]) <= row.width;
    }
    free((void *)lines);
    return fits;
}

/* Takes their rows off the stage. The list of games has each one's score and rules under it; this returns
 * whether the selected one's are whole there. */
static bool draw_items(Area *stage, const Menu *menu) {
    bool lists_games = menu->page == PAGE_SAVED_GAMES, is_whole = false;
    int spacing = !lists_games && 2 * menu->count + DETAIL_ROWS <= stage->height ? 2 : 1;
    Area area = *stage;
    area_take_left(&area, (area.width - ITEM_WIDTH) / 2);
    for (int i = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        draw_item(area_take_top(&area, spacing), item, i == menu->selected);
        if (item->pick != PICK_SAVED_GAME) continue;
        bool fits = draw_details(&area, item->detail);
        if (i == menu->selected) is_whole = fits;
    }
    area_take_top(stage, area.y - stage->y + (spacing == 1 && !lists_games));
    return is_whole;
}

static void write_keys(Area row, const Menu *menu) {
    static const char *const uses[] = {N_("Enter Choose"), N_("←→ Change"), N_("Enter Done")};
    ItemKind kind = menu->items[menu->selected].kind;
    Text *keys = TEXT(menu->lang, TEXT_LINE);
    say(keys, "↑↓ Move");
    text_printf(keys, "    %s", tr(menu->lang, uses[kind]));
    if (menu->page != PAGE_HOME && !menu->only_counting)
        text_printf(keys, "    Esc %s", tr(menu->lang, "Back"));
    if (kind != ITEM_FIELD) text_printf(keys, "    Q %s", tr(menu->lang, "Quit"));
    write_centred(row, keys->chars, plain_pen);
}

void layout_menu(const Menu *menu) {
    Area stage = area_inset(area_in_the_middle(SCREEN_WIDTH, TALLEST), 1);
    int note_rows = wrap_count_lines(menu->note, stage.width);
    if (stage.height == TALLEST) draw_dice(&stage);
    write_keys(area_take_bottom(&stage, 1), menu);
    area_take_top(&stage, 1);
    draw_title(area_take_top(&stage, 2), menu->title);
    draw_note(area_take_top(&stage, min_int(note_rows + 1, stage.height - menu->count)), menu);
    bool detail_is_shown = draw_items(&stage, menu);
    const char *detail = detail_is_shown ? "" : menu->items[menu->selected].detail;
    area_take_top(&stage, stage.height > DETAIL_ROWS);
    draw_centred_paragraph(stage, menu->error[0] ? menu->error : detail, (Pen){.strong = menu->error[0]});
}
