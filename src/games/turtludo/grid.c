/* The cross in characters: three columns to a cell, or more columns and rows where there is room. */
#include "games/turtludo/look.h"

enum { SIDE = 2 * LUDO_REACH + 1, BASE_CELLS = 5 };

static GridSize cell_within(GridSize room) {
    static const GridSize sizes[] = {{7, 3}, {5, 2}};
    for (const GridSize *size = sizes; size < sizes + COUNT(sizes); size++)
        if (SIDE * size->width <= room.width && SIDE * size->height <= room.height) return *size;
    return (GridSize){3, 1};
}

static Area area_between(const Grid *grid, LudoPlace a, LudoPlace b) {
    int width = grid->width / SIDE;
    int height = grid->height / SIDE;
    int left = min_int(a.x, b.x) + LUDO_REACH;
    int top = LUDO_REACH - max_int(a.y, b.y);
    return (Area){left * width, top * height, (abs(a.x - b.x) + 1) * width, (abs(a.y - b.y) + 1) * height};
}

static void write_cell(Grid *grid, LudoPlace place, const char *text, Pen pen) {
    Area cell = area_between(grid, place, place);
    grid_fill(grid, cell.x, cell.y, cell.width, cell.height, " ", pen);
    grid_write_centred(grid, cell.x, cell.y + (cell.height - 1) / 2, cell.width, text, pen);
}

static const char *pointer_from(int player, int step) {
    LudoPlace here = ludo_place(player, step);
    LudoPlace next = ludo_place(player, step + 1);
    if (next.x != here.x) return next.x > here.x ? "→" : "←";
    return next.y > here.y ? "↑" : "↓";
}

/* For a dialogue, whose board shows no dice. */
static void draw_bare_base(Grid *grid, int player, Lang lang) {
    Area base =
        area_between(grid, ludo_turned((LudoPlace){-7, 6}, player), ludo_turned((LudoPlace){-4, 3}, player));
    Pen pen = {ink_on_player(player), ink_player(player), false};
    grid_box(grid, base.x, base.y, base.width, base.height, pen);
    grid_write(grid, base.x + 2, base.y + 1, tr(lang, ludo_story.colours[player]), pen);
}

/* What each die would do, under its key, if the base has a row for that. */
static void draw_notes(Grid *grid, const Frame *frame, Area base, int y, Pen pen) {
    for (int die = 0; y < base.y + base.height - 1 && die < TWO_DICE; die++)
        grid_write_centred(grid, base.x + 1 + die * (base.width / 2), y, base.width / 2 - 1,
                           ludo_preview_note(frame, ludo_offered_preview(frame, die)), pen);
}

/* A base is where its player's dice are rolled. In the smallest, two dice cover its side edges. */
static void draw_base(Grid *grid, const Frame *frame, int player) {
    LudoPlace outer = {-LUDO_REACH, LUDO_REACH};
    LudoPlace inner = {outer.x + BASE_CELLS - 1, outer.y - BASE_CELLS + 1};
    Area base = area_between(grid, ludo_turned(outer, player), ludo_turned(inner, player));
    Pen pen = {ink_on_player(player), ink_player(player), false};
    if (player >= frame->players) pen = (Pen){ink_player_deep(player), ink_player_soft(player), false};
    grid_round_box(grid, base.x, base.y, base.width, base.height, pen);
    const char *colour = tr(frame->lang, ludo_story.colours[player]);
    grid_write_centred(grid, base.x, base.y, base.width,
                       text_printf(TEXT(LANG_EN, TEXT_WORD), " %s ", colour), pen);
    Dice dice = ludo_dice(frame, player);
    if (dice.count == 0) return;
    GridSize size = die_size_within((GridSize){base.width, max_int(3, base.height - 4)}, dice.count);
    int y = base.y + (base.height - size.height) / 2;
    grid_dice(grid, base.x + (base.width - dice_width(size, dice.count)) / 2, y, size, &dice);
    if (frame_offers_choice(frame) && player == frame->next.player)
        draw_notes(grid, frame, base, y + size.height + 1, pen);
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
    write_cell(grid, ludo_place(player, rules->goal), "★", pen);
}

static LudoPlace seen_at(const Frame *frame, int player) {
    LudoMotion motion = ludo_motion(frame, player);
    LudoPlace from = ludo_place(player, motion.from);
    LudoPlace to = ludo_place(player, motion.to);
    /* Adding the board's side keeps the sum positive, so that the cast rounds to the nearest cell. */
    return (LudoPlace){(int)(from.x + (to.x - from.x) * motion.progress + SIDE + 0.5) - SIDE,
                       (int)(from.y + (to.y - from.y) * motion.progress + SIDE + 0.5) - SIDE};
}

/* Pieces that share a cell show their numbers side by side. */
static void draw_piece(Grid *grid, const Frame *frame, int player) {
    LudoPlace place = seen_at(frame, player);
    Area cell = area_between(grid, place, place);
    Text *numbers = TEXT(LANG_EN, TEXT_WORD);
    for (int other = 0; other < frame->players; other++) {
        LudoPlace there = seen_at(frame, other);
        if (there.x == place.x && there.y == place.y) text_printf(numbers, "%d", frame->numbers[other]);
    }
    const char *digits = numbers->chars;
    const char pair[] = {digits[0], '+', digits[1], '\0'};
    const char *crowd = numbers->length == 2 ? pair : digits;
    if (numbers->length == MAX_PLAYERS) crowd = "1-4";
    if (numbers->length > 1)
        write_cell(grid, place, crowd, (Pen){INK_WHITE, INK_BLACK, true});
    else if (cell.height == 3)
        grid_large_piece(grid, cell.x + cell.width / 2, cell.y + 1, player, frame->numbers[player]);
    else
        write_cell(grid, place, grid_piece(player, frame->numbers[player]), grid_piece_pen(player));
}

/* Each die's face and key, on the cell where it leads. A large cell still shows who stands there. */
static void draw_offers(Grid *grid, const Frame *frame) {
    int player = frame->next.player;
    Dice dice = ludo_dice(frame, player);
    bool together = ludo_offered_preview(frame, TAKE_LOW).to == ludo_offered_preview(frame, TAKE_HIGH).to;
    for (int die = 0; die < TWO_DICE; die++) {
        LudoPreview preview = ludo_offered_preview(frame, die);
        LudoPlace place = ludo_place(player, preview.to);
        Area cell = area_between(grid, place, place);
        Text *mark = TEXT(LANG_EN, TEXT_WORD);
        const char *sign = preview.captured != NOBODY ? "×" : " ";
        if (together)
            text_printf(mark, "%d/%d", dice.list[TAKE_LOW].face, dice.list[TAKE_HIGH].face);
        else
            dice_add_mark(mark, &dice, die, preview.wins ? "★" : sign);
        write_cell(grid, place, mark->chars, grid_answer_pen(frame->hint == die));
        int standing = preview.to == ludo_motion(frame, player).from ? player : preview.captured;
        if (standing != NOBODY && cell.height > 1)
            grid_write_centred(grid, cell.x, cell.y + cell.height - 1, cell.width,
                               grid_piece(standing, frame->numbers[standing]), grid_piece_pen(standing));
    }
}

void ludo_grid(const Frame *frame, Grid *grid) {
    GridSize cell = cell_within(frame->room);
    bool shows_dice = frame->room.width > 0;
    grid_start_within(grid, frame->room, SIDE * cell.width, SIDE * cell.height);
    for (int step = 1; step <= LUDO_RING; step++)
        write_cell(grid, ludo_place(0, step), "·", (Pen){INK_GREY, step % 2 ? INK_WHITE : INK_BOARD, false});
    write_cell(grid, (LudoPlace){0, 0}, "", (Pen){INK_WHITE, INK_BLACK, false});
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (shows_dice)
            draw_base(grid, frame, player);
        else
            draw_bare_base(grid, player, frame->lang);
        draw_way_home(grid, frame->rules, player);
    }
    for (int player = 0; player < frame->players; player++) draw_piece(grid, frame, player);
    if (shows_dice && frame_offers_choice(frame)) draw_offers(grid, frame);
}
