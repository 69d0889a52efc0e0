/* The cross in characters: three columns to a cell. */
#include "games/turtludo/turtludo.h"

enum { CELL_WIDTH = 3, SIDE = 2 * LUDO_REACH + 1 };

static void write_cell(Grid *grid, LudoPlace place, const char *text, Pen pen) {
    grid_write(grid, (place.x + LUDO_REACH) * CELL_WIDTH, LUDO_REACH - place.y, text, pen);
}

static const char *pointer_from(int player, int step) {
    LudoPlace here = ludo_place(player, step), next = ludo_place(player, step + 1);
    if (next.x != here.x) return next.x > here.x ? " → " : " ← ";
    return next.y > here.y ? " ↑ " : " ↓ ";
}

static void draw_base(Grid *grid, int player, Lang lang) {
    LudoPlace a = ludo_turned((LudoPlace){-7, 6}, player), b = ludo_turned((LudoPlace){-4, 3}, player);
    int x = (min_int(a.x, b.x) + LUDO_REACH) * CELL_WIDTH, y = LUDO_REACH - max_int(a.y, b.y);
    Pen pen = {ink_on_player(player), ink_player(player), false};
    const char *colour = tr(lang, ludo_story.colours[player]);
    grid_box(grid, x, y, 4 * CELL_WIDTH, 4, pen);
    grid_write(grid, x + 2, y + 1, colour, pen);
}

static void draw_way_home(Grid *grid, const LudoRules *rules, int player) {
    Pen pen = {ink_player_deep(player), ink_player_soft(player), false};
    write_cell(grid, ludo_place(player, 0), pointer_from(player, 0), pen);
    for (int step = LUDO_RING; step < rules->goal; step++)
        write_cell(grid, ludo_place(player, step), pointer_from(player, step), pen);
    if (rules->goal == LUDO_ARROW_HEAD)
        pen = (Pen){ink_on_player(player), ink_player_deep(player), false};
    else
        pen = (Pen){INK_GOLD, INK_BLACK, false};
    write_cell(grid, ludo_place(player, rules->goal), " ★ ", pen);
}

static LudoPlace seen_at(const Frame *frame, int player) {
    LudoMotion motion = ludo_motion(frame, player);
    LudoPlace from = ludo_place(player, motion.from), to = ludo_place(player, motion.to);
    /* Adding the board's side keeps the sum positive, so that the cast rounds to the nearest cell. */
    return (LudoPlace){(int)(from.x + (to.x - from.x) * motion.progress + SIDE + 0.5) - SIDE,
                       (int)(from.y + (to.y - from.y) * motion.progress + SIDE + 0.5) - SIDE};
}

/* Pieces that share a cell show their numbers side by side. */
static void draw_piece(Grid *grid, const Frame *frame, int player) {
    LudoPlace place = seen_at(frame, player);
    Text *numbers = TEXT(LANG_EN, TEXT_WORD);
    for (int other = 0; other < frame->players; other++) {
        LudoPlace there = seen_at(frame, other);
        if (there.x == place.x && there.y == place.y) text_printf(numbers, "%d", other + 1);
    }
    const char *digits = numbers->chars, pair[] = {digits[0], '+', digits[1], '\0'};
    const char *crowd = numbers->length == 2 ? pair : digits;
    if (numbers->length == MAX_PLAYERS) crowd = "1-4";
    if (numbers->length == 1)
        write_cell(grid, place, grid_piece(player), grid_piece_pen(player));
    else
        write_cell(grid, place, crowd, (Pen){INK_WHITE, INK_BLACK, true});
}

void ludo_grid(const Frame *frame, Grid *grid) {
    grid_start(grid, SIDE * CELL_WIDTH, SIDE);
    for (int step = 1; step <= LUDO_RING; step++)
        write_cell(grid, ludo_place(0, step), " · ",
                   (Pen){INK_GREY, step % 2 ? INK_WHITE : INK_BOARD, false});
    write_cell(grid, (LudoPlace){0, 0}, "   ", (Pen){INK_WHITE, INK_BLACK, false});
    for (int player = 0; player < MAX_PLAYERS; player++) {
        draw_base(grid, player, frame->lang);
        draw_way_home(grid, frame->rules, player);
    }
    for (int player = 0; player < frame->players; player++) draw_piece(grid, frame, player);
}
