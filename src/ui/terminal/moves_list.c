/* The moves so far. Those made since the player's own stand out. */
#include "ui/terminal/parts.h"

#include "base/text/wrap.h"

enum { COLUMN_WIDTH = 54 };

static void draw_move(Area row, const Panel *panel, const MoveLine *move, int digits, bool fresh) {
    Pen pen = {.strong = fresh};
    const char *number =
        text_printf(TEXT(LANG_EN, TEXT_WORD), "%s %*d", fresh ? "•" : " ", digits, move->number);
    write_left(area_take_left(&row, digits + 3), number, pen);
    write_piece(&row, move->player, panel->players[move->player].number);
    Text *named = TEXT(LANG_EN, 2 * TEXT_LINE);
    text_printf(named, "%s: %s", panel->players[move->player].short_name, move->text);
    /* The piece says whose it is too, so the name gives way first. */
    write_left(row, utf8_width(named->chars) <= row.width ? named->chars : move->text, pen);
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
        draw_move(area_take_top(&column, 1), panel, panel->moves[i], digits,
                  i >= panel->move_count - panel->fresh_moves);
    }
}

/* A long run of sixes loses its first moves sooner than its last. */
static int draw_turn(Area row, const Panel *panel, int first, int end) {
    Text *turn = TEXT(LANG_EN, TEXT_PARAGRAPH);
    int player = panel->moves[first]->player;
    write_piece(&row, player, panel->players[player].number);
    int next = panel_add_turn(turn, panel, first, end);
    while (utf8_width(turn->chars) > row.width && ++first < next) {
        text_add(text_clear(turn), "… ");
        panel_add_turn(turn, panel, first, end);
    }
    write_left(row, turn->chars, plain_pen);
    return next;
}

/* A turn is a run of moves by one player. */
static int count_turns(const Panel *panel, int first, int end) {
    int turns = 0;
    for (int i = first; i < end; i++)
        turns += i == first || panel->moves[i - 1]->player != panel->moves[i]->player;
    return turns;
}

void write_round(Area area, const GameView *view) {
    const Panel *panel = &view->panel;
    int first = panel->move_count - panel->round_moves, end = panel->move_count;
    int lines = max_int(1, wrap_count_lines(panel->message.text, area.width));
    bool repeats_story =
        panel->message.kind == MESSAGE_STORY && end > first && panel->moves[end - 1]->number == view->move;
    bool all_brief = repeats_story && count_turns(panel, first, end - 1) + lines > area.height;
    if (repeats_story && !all_brief) end--;
    while (count_turns(panel, first, end) > area.height - (all_brief ? 0 : lines)) first++;
    while (first < end) first = draw_turn(area_take_top(&area, 1), panel, first, end);
    if (!all_brief) write_paragraph(area, panel->message.text, plain_pen);
}
