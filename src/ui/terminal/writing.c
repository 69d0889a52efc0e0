#include "ui/terminal/writing.h"

#include "base/text/wrap.h"

Area area_in_the_middle(int width, int height) {
    GridSize screen = device_size();
    width = min_int(width, screen.width);
    height = min_int(height, screen.height);
    return (Area){(screen.width - width) / 2, (screen.height - height) / 2, width, height};
}

Area area_take_top(Area *area, int rows) {
    Area strip = {area->x, area->y, area->width, clamp_int(rows, 0, area->height)};
    area->y += strip.height;
    area->height -= strip.height;
    return strip;
}

Area area_take_bottom(Area *area, int rows) {
    rows = clamp_int(rows, 0, area->height);
    area->height -= rows;
    return (Area){area->x, area->y + area->height, area->width, rows};
}

Area area_take_left(Area *area, int columns) {
    Area strip = {area->x, area->y, clamp_int(columns, 0, area->width), area->height};
    area->x += strip.width;
    area->width -= strip.width;
    return strip;
}

int write_left(Area area, const char *text, Pen pen) {
    return area.height > 0 ? screen_write(area.x, area.y, area.width, text, pen) : 0;
}

void write_right(Area area, const char *text, Pen pen) {
    area_take_left(&area, area.width - utf8_width(text));
    write_left(area, text, pen);
}

void write_centred(Area area, const char *text, Pen pen) {
    area_take_left(&area, (area.width - utf8_width(text)) / 2);
    write_left(area, text, pen);
}

void write_repeated(Area area, const char *character, Pen pen) {
    while (area.width > 0) write_left(area_take_left(&area, 1), character, pen);
}

void write_heading(Area area, const char *text) {
    write_repeated(area, "─", plain_pen);
    if (*text && area.height > 0) write_spaced(area.x + 2, area.y, area.width - 2, text, strong_pen);
}

void write_spaced(int x, int y, int width, const char *text, Pen pen) {
    screen_write(x, y, 1, " ", pen);
    int used = screen_write(x + 1, y, width - 2, text, pen);
    screen_write(x + 1 + used, y, 1, " ", pen);
}

void write_piece(Area *area, int player, int number) {
    write_left(area_take_left(area, PIECE_COLUMNS), grid_piece(player, number), grid_piece_pen(player));
}

void write_grid(int x, int y, const Grid *grid) {
    char encoded[UTF8_MAX_BYTES + 1];
    for (int row = 0; row < grid->height; row++)
        for (int column = 0; column < grid->width; column++) {
            const GridCell *cell = &grid->cells[row][column];
            screen_write(x + column, y + row, 1, utf8_write(cell->character, encoded), cell->pen);
        }
}

void write_lines(Area area, int first, const char *text, Pen pen) {
    Text *line = TEXT(LANG_EN, TEXT_PARAGRAPH);
    Wrap wrap = wrap_start(text, area.width);
    for (int row = -first; row < area.height && wrap_next(&wrap, line); row++)
        if (row >= 0) screen_write(area.x, area.y + row, area.width, line->chars, pen);
}

void write_paragraph(Area area, const char *text, Pen pen) {
    write_lines(area, 0, text, pen);
    if (wrap_count_lines(text, area.width) > area.height) write_right(area_take_bottom(&area, 1), "…", pen);
}

int widest_line(const char *text, int limit) {
    Text *line = TEXT(LANG_EN, TEXT_PARAGRAPH);
    int widest = 0;
    for (Wrap wrap = wrap_start(text, limit); wrap_next(&wrap, line);)
        widest = max_int(widest, utf8_width(line->chars));
    return widest;
}
