#include "ui/terminal/parts.h"

#include "base/text/wrap.h"

void write_title_row(Area row, const Panel *panel, const char *clock) {
    Text *aside = TEXT(LANG_EN, TEXT_LINE);
    text_add(aside, clock);
    if (panel->move[0]) text_add(text_then(aside, " · "), panel->move);
    area_take_left(&row, write_left(row, panel->title, strong_pen) + 3);
    /* The help has the seed too, so it gives way to the games won. */
    if (utf8_width(panel->score) + utf8_width(aside->chars) + utf8_width(panel->seed) + 5 <= row.width)
        text_add(text_then(aside, " · "), panel->seed);
    write_right(row, aside->chars, plain_pen);
    row.width -= utf8_width(aside->chars) + 2;
    write_left(row, panel->score, plain_pen);
}

int write_card(Area over, int middle, const char *title, const char *body, int first) {
    static const char *const pieces[][3] = {{"╭", "─", "╮"}, {"│", " ", "│"}, {"╰", "─", "╯"}};
    const Pen pen = {INK_TEXT, INK_IVORY, false};
    int widest = min_int(SCREEN_WIDTH - 2, over.width) - 4;
    int width = max_int(widest_line(body, widest), min_int(utf8_width(title) + 2, widest));
    int lines = wrap_count_lines(body, width);
    int rows = min_int(lines, over.height - 2);
    Area inner = {over.x + (over.width - width) / 2,
                  clamp_int(middle - rows / 2, over.y + 1, over.y + over.height - rows - 1), width, rows};
    for (int row = -1; row <= rows; row++) {
        const char *const *piece = pieces[(row >= 0) + (row == rows)];
        screen_write(inner.x - 2, inner.y + row, 1, piece[0], pen);
        write_repeated((Area){inner.x - 1, inner.y + row, width + 2, 1}, piece[1], pen);
        screen_write(inner.x + width + 1, inner.y + row, 1, piece[2], pen);
    }
    if (*title)
        write_spaced(inner.x + max_int(0, (width - utf8_width(title) - 2) / 2), inner.y - 1, width, title,
                     highlight_pen);
    first = clamp_int(first, 0, lines - rows);
    write_lines(inner, first, body, pen);
    if (first + rows < lines) write_spaced(inner.x + width - 3, inner.y + rows, 3, "▼", highlight_pen);
    return first;
}
