/* The corridor in characters. It winds from side to side. A small cell has its number and item above, and its
 * visitors or its pieces below; where there is room, each is a tile with an edge. */
#include "games/tesoros/answers.h"
#include "games/tesoros/footer.h"

enum { SMALL_HEIGHT = 2, NARROWEST_TILE = 7, WIDEST_TILE = 11, TALLEST_TILE = 5, TALLEST_FOOTER = 9 };

typedef struct {
    int columns, cell_width, cell_height;
    int pitch; /* one more than a cell's height leaves a row of wall between the bends */
} GridCorridor;

static GridCorridor corridor_for(int length, GridSize room) {
    int columns = length <= 80 ? 10 : 13;
    int rows = (length + columns - 1) / columns;
    int width = min_int(WIDEST_TILE, (room.width / columns - 1) | 1); /* odd, so that a tile has a middle */
    int room_for_height = (room.height - TESOROS_FOOTER_ROWS - 1) / rows - 1;
    int height = min_int(min_int(TALLEST_TILE, (width + 1) / 2), room_for_height);
    if (width >= NARROWEST_TILE && height > SMALL_HEIGHT)
        return (GridCorridor){columns, width, height, height + 1};
    return (GridCorridor){columns, GRID_PLAIN_WIDTH / columns, SMALL_HEIGHT, SMALL_HEIGHT + (length <= 50)};
}

static GridPlace corner_of(GridCorridor corridor, int cell) {
    int row = (cell - 1) / corridor.columns;
    int along = (cell - 1) % corridor.columns;
    int column = row % 2 ? corridor.columns - 1 - along : along;
    return (GridPlace){column * corridor.cell_width, row * corridor.pitch};
}

static Ink floor_of(const Frame *frame, int cell) {
    if (cell == ((const TesorosRules *)frame->rules)->length) return INK_GOLD;
    return cell % 2 ? INK_IVORY : INK_SAND;
}

/* An item that nobody can take any more is only a speck. */
static void draw_item(Grid *grid, int x, int y, const Frame *frame, int cell) {
    Item item = (Item)tesoros_shown(frame)->item[cell];
    if (item == ITEM_NONE) return;
    if (tesoros_is_within_reach(frame, cell))
        grid_write(grid, x, y, tesoros_item_sign(item), (Pen){.ink = tesoros_item_ink(item)});
    else
        grid_write(grid, x, y, "·", (Pen){.ink = INK_GREY});
}

static void draw_visits(Grid *grid, int x, int y, const Frame *frame, int cell) {
    for (int player = 0; player < TESOROS_PLAYERS; player++)
        if (tesoros_shown(frame)->visitors[cell] >> player & 1)
            grid_write(grid, x + 2 * player, y, player ? "oo" : "xx", tesoros_visit_pen(player));
}

static void draw_small_cell(Grid *grid, const Frame *frame, GridCorridor corridor, int cell) {
    GridPlace at = corner_of(corridor, cell);
    grid_fill(grid, at.x, at.y, corridor.cell_width, SMALL_HEIGHT, " ",
              (Pen){INK_GREY, floor_of(frame, cell), false});
    grid_write(grid, at.x, at.y, text_printf(TEXT(LANG_EN, TEXT_WORD), "%2d", cell), (Pen){.ink = INK_GREY});
    draw_item(grid, at.x + corridor.cell_width - 2 + (cell == TESOROS_LONGEST), at.y, frame, cell);
    draw_visits(grid, at.x, at.y + 1, frame, cell);
}

static int cell_seen(const Frame *frame, int player) {
    return (int)(tesoros_seen_at(frame, player) + 0.5);
}

/* An item lies in the middle with its worth below it, and moves to the top edge to let a piece by. */
static void draw_tile_item(Grid *grid, const Frame *frame, GridCorridor corridor, int cell) {
    Item item = (Item)tesoros_shown(frame)->item[cell];
    GridPlace at = corner_of(corridor, cell);
    int y = at.y + (corridor.cell_height - 1) / 2, width = corridor.cell_width;
    if (cell_seen(frame, 0) == cell || cell_seen(frame, 1) == cell) {
        draw_item(grid, at.x + width - 2, at.y, frame, cell);
    } else if (item == ITEM_NONE || !tesoros_is_within_reach(frame, cell)) {
        draw_item(grid, at.x + width / 2, y, frame, cell);
    } else {
        const char *sign = text_printf(TEXT(LANG_EN, TEXT_WORD), " %s ", tesoros_item_sign(item));
        grid_write_centred(grid, at.x, y, width, sign, (Pen){INK_WHITE, tesoros_item_ink(item), false});
        if (y + 2 < at.y + corridor.cell_height) {
            const char *worth = tesoros_add_worth(TEXT(frame->lang, TEXT_WORD), frame->rules, item);
            grid_write_centred(grid, at.x + 1, y + 1, width - 1, worth, (Pen){.ink = tesoros_item_ink(item)});
        }
    }
}

/* It takes the colour of whoever has visited it, or half of each. */
static void draw_tile(Grid *grid, const Frame *frame, GridCorridor corridor, int cell) {
    unsigned visitors = tesoros_shown(frame)->visitors[cell];
    GridPlace at = corner_of(corridor, cell);
    int width = corridor.cell_width, height = corridor.cell_height;
    Ink floor = floor_of(frame, cell) == INK_GOLD ? INK_GOLD : INK_IVORY;
    for (int player = 0; player < TESOROS_PLAYERS; player++) {
        int visitor = visitors >> player & 1 ? player : 1 - player;
        grid_fill(grid, at.x + player * (width / 2), at.y, width / 2 + 1, height, " ",
                  (Pen){INK_GREY, visitors ? ink_player_soft(visitor) : floor, false});
    }
    grid_round_box(grid, at.x, at.y, width, height, (Pen){.ink = visitors ? INK_WHITE : INK_SAND});
    grid_write(grid, at.x + 1, at.y, text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", cell),
               (Pen){.ink = INK_GREY});
    draw_visits(grid, at.x + width / 2 - 2, at.y + height - 1, frame, cell);
    draw_tile_item(grid, frame, corridor, cell);
}

static void draw_bend(Grid *grid, const Frame *frame, GridCorridor corridor, int cell) {
    GridPlace at = corner_of(corridor, cell);
    Pen pen = {INK_GREY, floor_of(frame, cell), false};
    grid_fill(grid, at.x, at.y + corridor.cell_height, corridor.cell_width, 1, " ", pen);
    grid_write(grid, at.x + corridor.cell_width / 2, at.y + corridor.cell_height, "↓", pen);
}

static void draw_piece(Grid *grid, const Frame *frame, GridCorridor corridor, int player) {
    GridPlace at = corner_of(corridor, cell_seen(frame, player));
    int number = frame->numbers[player];
    bool together = cell_seen(frame, 0) == cell_seen(frame, 1);
    if (corridor.cell_height == SMALL_HEIGHT) {
        if (together) {
            grid_write(grid, at.x, at.y + 1, "1+2 ", (Pen){INK_WHITE, INK_BLACK, true});
            return;
        }
        /* Alone, it stands beside the other player's mark, which says why it may have to leave. */
        grid_write(grid, at.x + player, at.y + 1, grid_piece(player, number), grid_piece_pen(player));
        return;
    }
    bool large = corridor.cell_height == TALLEST_TILE && corridor.cell_width == WIDEST_TILE;
    int x = at.x + corridor.cell_width / 2;
    int apart = large ? 3 : 2;
    if (together) x += player ? apart : -apart;
    int y = at.y + (corridor.cell_height - 1) / 2;
    if (large)
        grid_large_piece(grid, x, y, player, number);
    else
        grid_write(grid, x - 1, y, grid_piece(player, number), grid_piece_pen(player));
}

static const char *add_mark(Text *text, const Frame *frame, const TesorosAnswer *answer, int action) {
    Dice dice = tesoros_dice(frame);
    if (answer->face) return dice_add_mark(text, &dice, action, answer->harms ? "×" : " ");
    const char *key = answer->key ? answer->key : "?";
    return text_printf(text, action == frame->hint ? "★%s★" : " %s ", key);
}

/* Each answer's key, on the last row of the cell where it leads. It goes on the first row instead if a piece
 * stands on the last. If both answers lead to one cell, the second takes the other row. */
static void draw_answers(Grid *grid, const Frame *frame, GridCorridor corridor) {
    for (int action = 0; action < frame->next.outcomes; action++) {
        TesorosAnswer answer = tesoros_answer(frame, action);
        GridPlace at = corner_of(corridor, answer.cell);
        Pen pen = grid_answer_pen(action == frame->hint);
        bool small = corridor.cell_height == SMALL_HEIGHT;
        bool second = action > 0 && tesoros_answer(frame, 0).cell == answer.cell;
        bool occupied = cell_seen(frame, 0) == answer.cell || cell_seen(frame, 1) == answer.cell;
        int y = second != (small && occupied) ? at.y : at.y + corridor.cell_height - 1;
        grid_fill(grid, at.x, y, corridor.cell_width, 1, " ", pen);
        grid_write_centred(grid, at.x, y, corridor.cell_width,
                           add_mark(TEXT(LANG_EN, TEXT_WORD), frame, &answer, action), pen);
        if (small) continue;
        grid_fill(grid, at.x, at.y + 1, 1, corridor.cell_height - 2, " ", pen);
        grid_fill(grid, at.x + corridor.cell_width - 1, at.y + 1, 1, corridor.cell_height - 2, " ", pen);
    }
}

void tesoros_grid(const Frame *frame, Grid *grid) {
    int length = ((const TesorosRules *)frame->rules)->length;
    GridCorridor corridor = corridor_for(length, frame->room);
    bool small = corridor.cell_height == SMALL_HEIGHT;
    int below = corner_of(corridor, length).y + corridor.cell_height;
    int footer = small ? TESOROS_FOOTER_ROWS : TALLEST_FOOTER;
    int width = max_int(GRID_PLAIN_WIDTH, corridor.columns * corridor.cell_width);
    int height = min_int(max_int(GRID_PLAIN_HEIGHT, frame->room.height), below + footer);
    grid_start_within(grid, frame->room, width, height);
    for (int cell = 1; cell <= length; cell++) {
        (small ? draw_small_cell : draw_tile)(grid, frame, corridor, cell);
        if (corridor.pitch > corridor.cell_height && cell % corridor.columns == 0 && cell < length)
            draw_bend(grid, frame, corridor, cell);
    }
    for (int player = 0; player < TESOROS_PLAYERS; player++) draw_piece(grid, frame, corridor, player);
    if (frame->room.width > 0 && frame_offers_choice(frame)) draw_answers(grid, frame, corridor);
    tesoros_draw_footer(grid, below + !small, frame);
}
