/* The moves so far. Those made since the player's own stand out. */
#include "ui/terminal/parts.h"

enum { COLUMN_WIDTH = 46 };

static void draw_move(Area row, const MoveLine *move, int digits, bool fresh) {
    Pen pen = {.strong = fresh};
    const char *number =
        text_printf(TEXT(LANG_EN, TEXT_WORD), "%s %*d", fresh ? "•" : " ", digits, move->number);
    write_left(area_take_left(&row, digits + 3), number, pen);
    write_piece(&row, move->player);
    write_left(row, move->text, pen);
}

void write_moves(Area area, const Panel *panel) {
    if (panel->move_count == 0) return;
    int columns = max_int(1, area.width / COLUMN_WIDTH);
    int width = area.width / columns;
    int last = panel->moves[panel->move_count - 1]->number;
    int digits = utf8_width(text_printf(TEXT(LANG_EN, TEXT_WORD), "%2d", last));
    Area column = {0};
    for (int i = max_int(0, panel->move_count - columns * area.height); i < panel->move_count; i++) {
        if (column.height == 0) column = area_take_left(&area, width);
        draw_move(area_take_top(&column, 1), panel->moves[i], digits,
                  i >= panel->move_count - panel->fresh_moves);
    }
}

int write_turns_missed(Area area, const GameView *view) {
    const MoveLine *const *moves = view->panel.moves;
    int end = view->panel.move_count;
    int oldest = end - view->panel.fresh_moves;
    int rows = 0;
    bool told = view->panel.message.kind == MESSAGE_STORY;
    if (told && end > oldest && moves[end - 1]->number == view->move) end--;
    /* Goes back through as many turns as there are rows. A turn is a run of moves by one player. */
    int first = end;
    while (first > oldest && rows < area.height) {
        first--;
        rows += first == oldest || moves[first - 1]->player != moves[first]->player;
    }
    while (first < end) {
        Text *turn = TEXT(LANG_EN, TEXT_LINE);
        Area row = area_take_top(&area, 1);
        int player = moves[first]->player;
        for (; first < end && moves[first]->player == player; first++)
            text_add(text_then(turn, " · "), moves[first]->text);
        write_piece(&row, player);
        write_left(row, turn->chars, plain_pen);
    }
    return rows;
}
