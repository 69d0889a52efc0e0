#include "base/draw/grid.h"

#include "base/text/utf8.h"

static void clear(Grid *grid, int width, int height, bool framed) {
    assert(width > 0 && width <= GRID_MAX_WIDTH && height > 0 && height <= GRID_MAX_HEIGHT);
    grid->width = width;
    grid->height = height;
    grid->framed = framed;
    grid->focus_row = 0;
    memset(grid->is_bare_row, 0, sizeof grid->is_bare_row);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) grid->cells[y][x] = (GridCell){.character = ' '};
}

void grid_start(Grid *grid, int width, int height) {
    grid_start_within(grid, (GridSize){0}, width, height);
}

void grid_start_within(Grid *grid, GridSize room, int width, int height) {
    assert(width <= max_int(room.width, GRID_PLAIN_WIDTH) &&
           height <= max_int(room.height, GRID_PLAIN_HEIGHT));
    clear(grid, width, height, false);
}

void grid_start_framed(Grid *grid, GridSize room, int width, int height, Pen frame) {
    assert(width <= max_int(room.width, GRID_FRAMED_WIDTH) &&
           height <= max_int(room.height, GRID_FRAMED_HEIGHT));
    clear(grid, width, height, true);
    grid_box(grid, 0, 0, width, height, frame);
}

void grid_write(Grid *grid, int x, int y, const char *text, Pen pen) {
    if (y < 0 || y >= grid->height) return;
    for (; *text && x < grid->width; x++) {
        GridCell cell = {utf8_next(&text), pen};
        if (x < 0) continue;
        if (pen.paper == INK_NONE) cell.pen.paper = grid->cells[y][x].pen.paper;
        grid->cells[y][x] = cell;
    }
}

void grid_write_centred(Grid *grid, int x, int y, int width, const char *text, Pen pen) {
    grid_write(grid, x + (width - utf8_length(text)) / 2, y, text, pen);
}

void grid_fill(Grid *grid, int x, int y, int width, int height, const char *character, Pen pen) {
    for (int row = y; row < y + height; row++)
        for (int column = x; column < x + width; column++) grid_write(grid, column, row, character, pen);
}

/* The corners are given row by row. */
static void draw_box(Grid *grid, Area area, const char *const corners[4], Pen pen) {
    grid_fill(grid, area.x, area.y, area.width, area.height, "│", pen);
    grid_fill(grid, area.x + 1, area.y, area.width - 2, area.height, "─", pen);
    grid_fill(grid, area.x + 1, area.y + 1, area.width - 2, area.height - 2, " ", pen);
    for (int i = 0; i < 4; i++)
        grid_write(grid, area.x + i % 2 * (area.width - 1), area.y + i / 2 * (area.height - 1), corners[i],
                   pen);
}

void grid_box(Grid *grid, int x, int y, int width, int height, Pen pen) {
    draw_box(grid, (Area){x, y, width, height}, (const char *const[]){"┌", "┐", "└", "┘"}, pen);
}

void grid_round_box(Grid *grid, int x, int y, int width, int height, Pen pen) {
    draw_box(grid, (Area){x, y, width, height}, (const char *const[]){"╭", "╮", "╰", "╯"}, pen);
}

const char *grid_piece(int player, int number) {
    static const char *const pieces[][4] = {{"{1}", "{2}", "{3}", "{4}"},
                                            {"(1)", "(2)", "(3)", "(4)"},
                                            {"[1]", "[2]", "[3]", "[4]"},
                                            {"/1\\", "/2\\", "/3\\", "/4\\"}};
    assert(number >= 1 && number <= COUNT(pieces[player]));
    return pieces[player][number - 1];
}

Pen grid_piece_pen(int player) {
    return (Pen){ink_on_player(player), ink_player(player), true};
}

void grid_large_piece(Grid *grid, int x, int y, int player, int number) {
    static const struct {
        const char *above, *sides, *below;
    } shapes[] = {{"▀▄█▄▀", " ███ ", "▄▀▀▀▄"},
                  {" ▄▄▄ ", "█████", " ▀▀▀ "},
                  {"▄▄▄▄▄", "█████", "▀▀▀▀▀"},
                  {"  ▄  ", "▄███▄", "▀▀▀▀▀"}};
    Pen outline = {.ink = ink_player(player)};
    grid_write(grid, x - 2, y - 1, shapes[player].above, outline);
    grid_write(grid, x - 2, y, shapes[player].sides, outline);
    grid_write(grid, x - 2, y + 1, shapes[player].below, outline);
    grid_write(grid, x - 1, y, grid_piece(player, number), grid_piece_pen(player));
}

void grid_add_row(const Grid *grid, int y, Text *text) {
    int width = grid->width;
    while (width > 0 && grid->cells[y][width - 1].character == ' ') width--;
    for (int x = 0; x < width; x++) text_add_character(text, grid->cells[y][x].character);
    text_add(text, "\n");
}
