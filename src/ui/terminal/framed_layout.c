/* A framed board carries the players and the prompt in its frame. A tall screen adds a title and the moves.
 */
#include "ui/terminal/parts.h"

#include "base/text/wrap.h"

enum { TALL_SCREEN = 30, FEWEST_MOVE_ROWS = 4, MOST_MOVE_ROWS = 8 };

/* The story and the keys. */
enum { OTHER_ROWS = 2 };

static const Pen frame_pen = {INK_WHITE, INK_WOOD_DEEP, false}, alarm_pen = {INK_WHITE, INK_ALERT, true};
static const Pen note_pen = {INK_TEXT, INK_IVORY, false};

static bool is_tall(void) {
    return device_size().height >= TALL_SCREEN;
}

GridSize room_for_framed_board(void) {
    GridSize screen = device_size();
    int rows = screen.height - OTHER_ROWS;
    if (is_tall()) rows -= 1 + FEWEST_MOVE_ROWS;
    return (GridSize){min_int(GRID_MAX_WIDTH, screen.width - 2), min_int(GRID_MAX_HEIGHT, rows)};
}

/* The name gives way to the score when the frame is short of room. */
static void draw_player(Area row, const Panel *panel, int index) {
    const PlayerPanel *player = &panel->players[index];
    const Standing *standing = &player->standing;
    Text *score = TEXT(LANG_EN, TEXT_LINE);
    text_printf(score, ": %s [", standing->facts[0].value);
    for (int i = 1; i < standing->count; i++) text_add(score, standing->facts[i].value);
    text_printf(score, "]%s%s ", player->odds[0] ? " " : "", player->odds);
    int others = PIECE_COLUMNS + utf8_width(score->chars);
    int name = clamp_int(row.width - others - 1, 0, utf8_width(player->name));
    if (index > 0) area_take_left(&row, row.width - others - name);
    row.width = others + name;
    Pen pen = player->active ? highlight_pen : frame_pen;
    write_repeated(row, " ", pen);
    write_piece(&row, index, player->number);
    write_left(area_take_left(&row, name), player->name, pen);
    write_left(row, score->chars, pen);
}

static void draw_top(Area row, const Panel *panel) {
    enum { CLOCK_WIDTH = 8 };
    assert(panel->player_count == 2);
    int half = (row.width + 2 - CLOCK_WIDTH) / 2;
    draw_player((Area){row.x, row.y, half, 1}, panel, 0);
    draw_player((Area){row.x + row.width - half, row.y, half, 1}, panel, 1);
    if (panel->clock[0]) {
        int x = row.x + (row.width - utf8_width(panel->clock) - 2) / 2;
        write_spaced(x, row.y, CLOCK_WIDTH, panel->clock, panel->clock_is_low ? alarm_pen : frame_pen);
    }
}

/* Beside the prompt, a countdown is always shown, and anything else only if there is room. */
static void draw_bottom(Area row, const Panel *panel) {
    int room = row.width - 4 - utf8_width(panel->prompt);
    write_spaced(row.x, row.y, row.width, panel->prompt, highlight_pen);
    const char *aside = panel->replaying || is_tall() ? "" : panel->move;
    const char *with_tie =
        text_printf(TEXT(LANG_EN, TEXT_LINE), "%s (%s)", panel->tie_odds, panel->odds_kind);
    if (panel->clock_note[0]) aside = panel->clock_note;
    if (panel->odds_kind[0]) aside = panel->odds_kind;
    if (panel->tie_odds[0]) aside = utf8_width(with_tie) <= room ? with_tie : panel->tie_odds;
    if (panel->countdown[0]) aside = panel->countdown;
    bool urgent = panel->countdown[0];
    int width = utf8_width(aside);
    if (urgent || (*aside && width <= room))
        write_spaced(row.x + row.width - 2 - width, row.y, row.width, aside, urgent ? alarm_pen : frame_pen);
}

/* Writes each line of a text on a row of the board that has nothing to hide, as far from the action as can
 * be. Returns whether there were enough such rows. */
static bool draw_on_bare_rows(Area place, const Grid *board, const char *text) {
    int width = place.width - 4, lines = wrap_count_lines(text, width);
    int rows[GRID_MAX_HEIGHT] = {0}, count = 0;
    for (int row = 0; row < board->height; row++)
        if (board->is_bare_row[row]) rows[count++] = row;
    if (count < lines) return false;
    const int *next = board->focus_row < board->height / 2 ? rows + count - lines : rows;
    Area strip = {place.x + (place.width - widest_line(text, width)) / 2 - 1, 0, widest_line(text, width) + 2,
                  1};
    Text *line = TEXT(LANG_EN, TEXT_PARAGRAPH);
    for (Wrap wrap = wrap_start(text, width); wrap_next(&wrap, line);) {
        strip.y = place.y + *next++;
        write_repeated(strip, " ", note_pen);
        write_left(area_inset(strip, 1), line->chars, note_pen);
    }
    return true;
}

/* With no list of moves, the player's own stays beside the rival's, in brief if need be. */
static const char *add_message(Text *text, const Panel *panel, Area below) {
    if (below.height > 1 || !panel->own_turn[0]) return text_add(text, panel->message.text);
    text_printf(text, "%s %s", panel->own_turn, panel->message.text);
    if (utf8_width(text->chars) <= below.width) return text->chars;
    return text_add(text_clear(text),
                    utf8_width(panel->round) <= below.width ? panel->round : panel->message.text);
}

/* A message that does not fit below the board goes on it. */
static void draw_words(Area below, Area place, Area board, const GameView *view) {
    const Panel *panel = &view->panel;
    const Message *message = &panel->message;
    const char *words = add_message(TEXT(LANG_EN, TEXT_PARAGRAPH), panel, below);
    int lines = wrap_count_lines(words, below.width);
    /* A hint borrows the prompt's row sooner than cover the shot that it points out. */
    if (lines == below.height + 1 && message->kind == MESSAGE_NOTICE && !panel->countdown[0]) {
        below = (Area){below.x, below.y - 1, below.width, lines};
        write_repeated(below, " ", plain_pen);
    }
    bool fits = lines <= below.height;
    if (fits && lines > 0)
        write_paragraph(area_take_top(&below, lines), words, plain_pen);
    else if (is_tall())
        area_take_top(&below, 1);
    else
        write_left(area_take_top(&below, 1), panel->score[0] ? panel->score : panel->seed, plain_pen);
    write_moves(below, panel);
    if (fits || draw_on_bare_rows(board, &view->board, words)) return;
    int clear_row = view->board.focus_row < place.height / 2 ? place.height - 5 : 4;
    write_card(place, place.y + clear_row, "", words, 0);
}

BoardPlaces layout_framed(const GameView *view) {
    const Grid *board = &view->board;
    int width = max_int(SCREEN_WIDTH, board->width + 2);
    int height = 1 + board->height + OTHER_ROWS + MOST_MOVE_ROWS;
    Area stage = area_inset(area_in_the_middle(width, height), 1);
    Area keys = area_take_bottom(&stage, 1);
    if (is_tall()) write_title_row(area_take_top(&stage, 1), &view->panel, "");
    Area over = area_take_top(&stage, board->height);
    Area place = over;
    area_take_left(&place, (place.width - board->width) / 2);
    place.width = board->width;
    write_grid(place.x, place.y, board);
    Area frame = area_inset(place, 1);
    draw_top(area_take_top(&frame, 1), &view->panel);
    draw_bottom(area_take_bottom(&frame, 1), &view->panel);
    draw_words(stage, over, place, view);
    return (BoardPlaces){keys, over, place.y + place.height / 2};
}
