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

static void draw_cell(Grid *grid, const TesorosRules *rules, const TesorosState *state, int cell) {
    Corridor corridor = corridor_for(rules->length);
    int x = left_of(corridor, cell), y = row_of(corridor, cell) * corridor.pitch, width = corridor.cell_width;
    Ink floor = cell == rules->length ? INK_GOLD : cell % 2 ? INK_IVORY : INK_SAND;
    grid_fill(grid, x, y, width, 2, " ", (Pen){INK_GREY, floor, false});
    grid_write(grid, x, y, text_printf(TEXT(LANG_EN, TEXT_WORD), "%2d", cell), (Pen){.ink = INK_GREY});
    grid_write(grid, x + width - 2 + (cell == TESOROS_LONGEST), y, item_looks[state->item[cell]].sign,
               (Pen){.ink = item_looks[state->item[cell]].ink});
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

static int draw_key(Grid *grid, int x, const char *sign, Pen pen, const char *meaning) {
    grid_write(grid, x, grid->height - 1, sign, pen);
    x += utf8_length(sign) + 1;
    grid_write(grid, x, grid->height - 1, meaning, (Pen){0});
    return x + utf8_length(meaning) + 1;
}

static void draw_legend(Grid *grid, Lang lang) {
    int x = 0;
    for (Item item = ITEM_WEAPON; item <= ITEM_KINDS; item++)
        x = draw_key(grid, x, item_looks[item].sign, (Pen){item_looks[item].ink, INK_IVORY, false},
                     tesoros_item_name(item, lang));
    grid_write(grid, x, grid->height - 1, "x", (Pen){ink_player_deep(0), ink_player_soft(0), false});
    draw_key(grid, x + 1, "o", (Pen){ink_player_deep(1), ink_player_soft(1), false}, tr(lang, "visited"));
}

void tesoros_grid(const Frame *frame, Grid *grid) {
    const TesorosRules *rules = frame->rules;
    Corridor corridor = corridor_for(rules->length);
    grid_start(grid, WIDTH, min_int(HEIGHT, (row_of(corridor, rules->length) + 1) * corridor.pitch + 1));
    for (int cell = 1; cell <= rules->length; cell++) draw_cell(grid, rules, frame_state(frame), cell);
    draw_pieces(grid, frame, corridor);
    draw_legend(grid, frame->lang);
}
