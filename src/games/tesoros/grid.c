/* The corridor in characters. It winds from side to side; each cell has its number and item above, and its
 * visitors or its pieces below. */
#include "games/tesoros/tesoros.h"

#include "text/utf8.h"

enum { WIDTH = 52, HEIGHT = 17 };

typedef struct {
    int columns, cell_width;
    int pitch; /* 3 leaves a row of wall between the bends */
} Corridor;

static Corridor corridor_for(int length) {
    if (length <= 50) return (Corridor){10, 5, 3};
    return length <= 80 ? (Corridor){10, 5, 2} : (Corridor){13, 4, 2};
}

static int row_of(Corridor corridor, int cell) {
    return (cell - 1) / corridor.columns;
}

static int left_of(Corridor corridor, int cell) {
    int along = (cell - 1) % corridor.columns;
    return (row_of(corridor, cell) % 2 ? corridor.columns - 1 - along : along) * corridor.cell_width;
}

static const struct {
    const char *sign;
    Ink ink;
} item_looks[] = {{" ", INK_NONE}, {"†", INK_BLACK}, {"♥", INK_RED}, {"◆", INK_PURPLE}};

/* An item that nobody can take any more is only a speck. */
static void draw_item(Grid *grid, int x, int y, const Frame *frame, int cell) {
    int item = ((const TesorosState *)frame_state(frame))->item[cell];
    if (item == ITEM_NONE || tesoros_is_within_reach(frame, cell))
        grid_write(grid, x, y, item_looks[item].sign, (Pen){.ink = item_looks[item].ink});
    else
        grid_write(grid, x, y, "·", (Pen){.ink = INK_GREY});
}

static void draw_cell(Grid *grid, const Frame *frame, int cell) {
    const TesorosRules *rules = frame->rules;
    const TesorosState *state = frame_state(frame);
    Corridor corridor = corridor_for(rules->length);
    int x = left_of(corridor, cell), y = row_of(corridor, cell) * corridor.pitch, width = corridor.cell_width;
    Ink floor = cell % 2 ? INK_IVORY : INK_SAND;
    if (cell == rules->length) floor = INK_GOLD;
    grid_fill(grid, x, y, width, 2, " ", (Pen){INK_GREY, floor, false});
    grid_write(grid, x, y, text_printf(TEXT(LANG_EN, TEXT_WORD), "%2d", cell), (Pen){.ink = INK_GREY});
    draw_item(grid, x + width - 2 + (cell == TESOROS_LONGEST), y, frame, cell);
    for (int player = 0; player < TESOROS_PLAYERS; player++)
        if (state->visitors[cell] >> player & 1)
            grid_write(grid, x + 2 * player, y + 1, player ? "oo" : "xx",
                       (Pen){ink_player_deep(player), ink_player_soft(player), false});
    if (corridor.pitch > 2 && cell % corridor.columns == 0 && cell < rules->length)
        grid_write(grid, x, y + 2, "  ↓  ", (Pen){INK_GREY, floor, false});
}

static void draw_pieces(Grid *grid, const Frame *frame, Corridor corridor) {
    int cells[] = {(int)(tesoros_seen_at(frame, 0) + 0.5), (int)(tesoros_seen_at(frame, 1) + 0.5)};
    for (int player = 0; player < TESOROS_PLAYERS; player++) {
        int x = left_of(corridor, cells[player]), y = row_of(corridor, cells[player]) * corridor.pitch + 1;
        if (cells[0] == cells[1]) {
            grid_write(grid, x + 2 * player, y, player ? "2)" : "{1", grid_piece_pen(player));
            continue;
        }
        /* Beside the other player's mark, which says why the piece may have to leave. */
        grid_write(grid, x + player, y, grid_piece(player), grid_piece_pen(player));
    }
}

/* Each item and its worth, over the state that takes it. The longest corridors leave room only for the first
 * row. */
static void draw_legend(Grid *grid, int y, const Frame *frame) {
    Lang lang = frame->lang;
    int x = 0;
    for (Item item = ITEM_WEAPON; item <= ITEM_KINDS; item++) {
        Text *entry = TEXT(lang, TEXT_WORD);
        text_printf(entry, "%s ", tesoros_item_name(item, lang));
        tesoros_add_worth(entry, frame->rules, item);
        grid_write(grid, x, y, item_looks[item].sign, (Pen){item_looks[item].ink, INK_IVORY, false});
        grid_write(grid, x + 2, y, entry->chars, (Pen){0});
        grid_write(grid, x + 2, y + 1, tesoros_mood_name(tesoros_mood_that_takes(item), lang), (Pen){0});
        x += utf8_length(entry->chars) + 4;
    }
    for (int player = 0; player < TESOROS_PLAYERS; player++)
        grid_write(grid, player, y + 2, player ? "o" : "x",
                   (Pen){ink_player_deep(player), ink_player_soft(player), false});
    grid_write(grid, 3, y + 2, tr(lang, "visited"), (Pen){0});
    grid_write(grid, 14, y + 2, tr(lang, "· out of reach"), (Pen){0});
}

void tesoros_grid(const Frame *frame, Grid *grid) {
    const TesorosRules *rules = frame->rules;
    Corridor corridor = corridor_for(rules->length);
    int below = row_of(corridor, rules->length) * corridor.pitch + 2;
    grid_start(grid, WIDTH, min_int(HEIGHT, below + 3));
    for (int cell = 1; cell <= rules->length; cell++) draw_cell(grid, frame, cell);
    draw_pieces(grid, frame, corridor);
    draw_legend(grid, below, frame);
}
