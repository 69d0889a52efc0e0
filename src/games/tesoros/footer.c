#include "games/tesoros/footer.h"

#include "base/text/utf8.h"
#include "base/text/wrap.h"

const char *tesoros_item_sign(Item item) {
    static const char *const signs[] = {" ", "†", "♥", "◆"};
    return signs[item];
}

Ink tesoros_item_ink(Item item) {
    static const Ink inks[] = {INK_NONE, INK_BLACK, INK_RED, INK_PURPLE};
    return inks[item];
}

Pen tesoros_visit_pen(int player) {
    return (Pen){ink_player_deep(player), ink_player_soft(player), false};
}

/* Returns the columns that it takes. */
static int draw_item(Grid *grid, int x, int y, const Frame *frame, Item item) {
    Text *entry = TEXT(frame->lang, TEXT_WORD);
    text_printf(entry, "%s ", tesoros_item_name(item, frame->lang));
    tesoros_add_worth(entry, frame->rules, item);
    grid_write(grid, x, y, tesoros_item_sign(item), (Pen){tesoros_item_ink(item), INK_IVORY, false});
    grid_write(grid, x + 2, y, entry->chars, (Pen){0});
    return 2 + utf8_length(entry->chars);
}

static void draw_visits(Grid *grid, int x, int y, Lang lang) {
    for (int player = 0; player < TESOROS_PLAYERS; player++)
        grid_write(grid, x + player, y, player ? "o" : "x", tesoros_visit_pen(player));
    grid_write(grid, x + 3, y, tr(lang, "visited"), (Pen){0});
}

/* Each item and its worth, over the mood that takes it. The longest corridors leave room only for the first
 * row. */
static void draw_key_across(Grid *grid, int y, const Frame *frame) {
    int x = 0;
    for (Item item = ITEM_WEAPON; item <= ITEM_KINDS; item++) {
        grid_write(grid, x + 2, y + 1, tesoros_mood_name(tesoros_mood_that_takes(item), frame->lang),
                   (Pen){0});
        x += draw_item(grid, x, y, frame, item) + 2;
    }
    draw_visits(grid, 0, y + 2, frame->lang);
    grid_write(grid, 14, y + 2, tr(frame->lang, "· out of reach"), (Pen){0});
}

/* A row for each item, and beside them as much of the rest as fits. */
static void draw_key_down(Grid *grid, int x, int y, const Frame *frame) {
    int right = x;
    for (Item item = ITEM_WEAPON; item <= ITEM_KINDS; item++) {
        const char *mood = tesoros_mood_name(tesoros_mood_that_takes(item), frame->lang);
        int row = y + (int)item - ITEM_WEAPON;
        int end = x + draw_item(grid, x, row, frame, item);
        grid_write(grid, end + 1, row, mood, (Pen){0});
        right = max_int(right, end + 3 + utf8_length(mood));
    }
    int room = grid->width - right;
    if (room < 3 + utf8_length(tr(frame->lang, "visited"))) return;
    draw_visits(grid, right, y, frame->lang);
    const char *speck = tr(frame->lang, "· out of reach");
    Text *line = TEXT(frame->lang, TEXT_WORD);
    if (wrap_count_lines(speck, room) >= TESOROS_FOOTER_ROWS) return;
    for (Wrap wrap = wrap_start(speck, room); wrap_next(&wrap, line);) {
        y++;
        grid_write(grid, right, y, line->chars, (Pen){0});
    }
}

void tesoros_draw_footer(Grid *grid, int y, const Frame *frame) {
    enum { KEY_WIDTH = 36 };
    Dice dice = tesoros_dice(frame);
    int rows = grid->height - y;
    int for_keys = rows > TESOROS_FOOTER_ROWS ? 1 : 0; /* the row under the dice */
    GridSize size = die_size_within((GridSize){grid->width - KEY_WIDTH, rows - for_keys}, dice.count);
    if (frame->room.width == 0 || size.width == 0) {
        draw_key_across(grid, y, frame);
        return;
    }
    grid_dice(grid, 0, y, size, &dice);
    int down = (size.height - TESOROS_FOOTER_ROWS) / 2;
    draw_key_down(grid, dice_width(size, dice.count) + 1 + 2 * down, y + down, frame);
}
