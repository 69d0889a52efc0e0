/* A plain board has the players beside it and the words below. A framed one carries them in its frame. */
#include "ui/terminal/layout.h"

#include "text/wrap.h"
#include "ui/terminal/screen.h"

enum { KEYS_ROW = SCREEN_HEIGHT - 1, TEXT_WIDTH = SCREEN_WIDTH - 2 };

static const Pen plain = {0}, strong = {.strong = true};
static const Pen on_card = {INK_TEXT, INK_IVORY, false}, on_frame = {INK_WHITE, INK_WOOD_DEEP, false};
static const Pen highlight = {INK_BLACK, INK_GOLD, true}, alarm = {INK_WHITE, INK_ALERT, true};

static void fill(int x, int y, int width, const char *character, Pen pen) {
    for (int i = 0; i < width; i++) screen_write(x + i, y, 1, character, pen);
}

static int write_spaced(int x, int y, int width, const char *text, Pen pen) {
    int used = 1 + screen_write(x + 1, y, width - 2, text, pen);
    screen_write(x, y, 1, " ", pen);
    return used + screen_write(x + used, y, 1, " ", pen);
}

static int widest_line(const char *text, int limit) {
    Text *line = TEXT(LANG_EN, TEXT_PARAGRAPH);
    int widest = 0;
    for (Wrap wrap = wrap_start(text, limit); wrap_next(&wrap, line);)
        widest = max_int(widest, utf8_width(line->chars));
    return widest;
}

/* A framed text around row `middle`. Returns the first line shown, which is as near `first` as can be. */
static int draw_card(int middle, const char *title, const char *body, int first) {
    int inner = max_int(widest_line(body, TEXT_WIDTH - 4), min_int(utf8_width(title) + 2, TEXT_WIDTH - 4));
    int lines = wrap_count_lines(body, inner), rows = min_int(lines, KEYS_ROW - 2);
    int x = (SCREEN_WIDTH - inner) / 2, top = clamp_int(middle - rows / 2 - 1, 0, KEYS_ROW - rows - 2);
    for (int row = 0; row <= rows + 1; row++) {
        static const char *const pieces[][3] = {{"╭", "─", "╮"}, {"│", " ", "│"}, {"╰", "─", "╯"}};
        const char *const *piece = pieces[(row > 0) + (row > rows)];
        screen_write(x - 2, top + row, 1, piece[0], on_card);
        fill(x - 1, top + row, inner + 2, piece[1], on_card);
        screen_write(x + inner + 1, top + row, 1, piece[2], on_card);
    }
    if (*title)
        write_spaced(x + max_int(0, (inner - utf8_width(title) - 2) / 2), top, inner, title, highlight);
    first = clamp_int(first, 0, lines - rows);
    screen_lines(x, top + 1, inner, rows, first, body, on_card);
    if (first + rows < lines) write_spaced(x + inner - 3, top + rows + 1, 3, "▼", highlight);
    return first;
}

/* Draws the keys that work now, or only measures them. Labels are dropped in order of `brevity`. */
static int place_keys(const Panel *panel, int brevity, int x, bool draw) {
    static const Verb least_needed[] = {DO_FASTER, DO_SLOWER, DO_PAUSE, DO_REDO, DO_ODDS, DO_UNDO};
    int start = x;
    for (int i = 0; i < panel->button_count; i++) {
        const Button *button = &panel->buttons[i];
        bool run_goes_on = button->symbol && i + 1 < panel->button_count && button[1].symbol;
        const char *label = button->symbol ? panel->choosing : button->label;
        for (int dropped = 0; dropped < brevity; dropped++)
            if (button->command.verb == least_needed[dropped]) label = "";
        if (!button->enabled) continue;
        const char *rest =
            run_goes_on ? "" : text_printf(TEXT(LANG_EN, TEXT_WORD), *label ? " %s  " : "%s  ", label);
        if (button->command.verb == DO_FASTER && !*label) rest = "/";
        if (draw)
            screen_write(x + screen_write(x, KEYS_ROW, SCREEN_WIDTH, button->key, strong), KEYS_ROW,
                         SCREEN_WIDTH, rest, plain);
        x += utf8_width(button->key) + utf8_width(rest);
    }
    return x - start - 2;
}

static void draw_keys(const Panel *panel) {
    enum { BRIEFEST = 6 };
    int brevity = 0;
    while (brevity < BRIEFEST && place_keys(panel, brevity, 0, false) > TEXT_WIDTH)
        brevity += brevity ? 1 : 2;
    place_keys(panel, brevity, 1, true);
}

static int draw_side_player(const Panel *panel, int index, int x, int y) {
    const PlayerPanel *player = &panel->players[index];
    int width = SCREEN_WIDTH - x;
    screen_write(x - 1, y, 1, player->active ? "▶" : " ", strong);
    screen_write(x, y, 3, grid_piece(index), grid_piece_pen(index));
    int used = 4 + screen_write(x + 4, y, width - 4, player->name, player->active ? strong : plain);
    if (used + 1 + utf8_width(player->level) <= width)
        screen_write(x + used + 1, y, width, player->level, plain);
    for (const Fact *fact = player->standing.facts; fact < player->standing.facts + player->standing.count;
         fact++) {
        int label = screen_write(x + 4, ++y, width,
                                 text_printf(TEXT(LANG_EN, TEXT_WORD), "%s: ", fact->label), plain);
        screen_write(x + 4 + label, y, width, fact->value, fact == player->standing.facts ? strong : plain);
    }
    if (player->odds[0])
        screen_write(x + 4, y + 1, width,
                     text_printf(TEXT(LANG_EN, TEXT_LINE), "%s (%s)", player->odds, panel->odds_kind), plain);
    return y + 3;
}

static void draw_beside(const Panel *panel, const Grid *board) {
    enum { STORY_ROW = 18, STORY_ROWS = 3, PROMPT_ROW = 21 };
    Text *heading = TEXT(LANG_EN, TEXT_LINE);
    text_add(heading, panel->clock);
    if (panel->move[0]) text_add(text_then(heading, " · "), panel->move);
    text_add(text_then(heading, " · "), panel->seed);
    screen_write(1, 0, TEXT_WIDTH, panel->title, strong);
    screen_write(SCREEN_WIDTH - 1 - utf8_width(heading->chars), 0, TEXT_WIDTH, heading->chars, plain);
    screen_grid(1, 1 + (board->height < STORY_ROW - 2), board);
    int y = 2;
    for (int player = 0; player < panel->player_count; player++)
        y = draw_side_player(panel, player, board->width + 4, y);
    screen_write(board->width + 8, y, SCREEN_WIDTH, panel->tie_odds, plain);

    const char *words = panel->message.text;
    if (wrap_count_lines(words, TEXT_WIDTH) > STORY_ROWS)
        draw_card(STORY_ROW - 1, "", words, 0);
    else
        screen_paragraph(1, STORY_ROW, TEXT_WIDTH, STORY_ROWS, words, plain);
    int left = panel->prompted == NOBODY ? 1 : 5;
    if (panel->prompted != NOBODY)
        screen_write(1, PROMPT_ROW, 3, grid_piece(panel->prompted), grid_piece_pen(panel->prompted));
    screen_paragraph(left, PROMPT_ROW, SCREEN_WIDTH - 1 - left, 2, panel->prompt, strong);
}

/* The name gives way to the score when the frame is short of room. */
static void draw_frame_player(const Panel *panel, int index, int x, int width, bool from_right) {
    const PlayerPanel *player = &panel->players[index];
    const Standing *standing = &player->standing;
    Text *score = TEXT(LANG_EN, TEXT_LINE);
    text_printf(score, ": %s [", standing->facts[0].value);
    for (int i = 1; i < standing->count; i++) text_add(score, standing->facts[i].value);
    text_printf(score, "]%s%s ", player->odds[0] ? " " : "", player->odds);
    int name = clamp_int(width - 5 - utf8_width(score->chars), 0, utf8_width(player->name));
    if (from_right) x += width - 4 - name - utf8_width(score->chars);
    Pen pen = player->active ? highlight : on_frame;
    x += screen_write(x, 0, 3, grid_piece(index), grid_piece_pen(index));
    fill(x, 0, name + 1, " ", pen);
    screen_write(x + 1, 0, name, player->name, pen);
    screen_write(x + 1 + name, 0, width, score->chars, pen);
}

/* Ends at column `right`. A countdown is always shown, and anything else only if there is room. */
static void draw_frame_aside(const Panel *panel, int right, int y, int room) {
    const char *aside = panel->replaying ? "" : panel->move;
    const char *with_tie =
        text_printf(TEXT(LANG_EN, TEXT_LINE), "%s (%s)", panel->tie_odds, panel->odds_kind);
    if (panel->clock_note[0]) aside = panel->clock_note;
    if (panel->odds_kind[0]) aside = panel->odds_kind;
    if (panel->tie_odds[0]) aside = utf8_width(with_tie) <= room ? with_tie : panel->tie_odds;
    if (panel->countdown[0]) aside = panel->countdown;
    if (panel->countdown[0] || (*aside && utf8_width(aside) <= room))
        write_spaced(right - utf8_width(aside), y, SCREEN_WIDTH, aside,
                     panel->countdown[0] ? alarm : on_frame);
}

static void draw_framed(const Panel *panel, const Grid *board) {
    enum { CLOCK_WIDTH = 8 };
    assert(panel->player_count == 2);
    int left = (SCREEN_WIDTH - board->width) / 2, bottom = board->height - 1,
        half = (board->width - CLOCK_WIDTH) / 2;
    screen_grid(left, 0, board);
    draw_frame_player(panel, 0, left + 1, half, false);
    draw_frame_player(panel, 1, left + board->width - 1 - half, half, true);
    if (panel->clock[0])
        write_spaced((SCREEN_WIDTH - utf8_width(panel->clock) - 2) / 2, 0, CLOCK_WIDTH, panel->clock,
                     panel->clock_is_low ? alarm : on_frame);
    write_spaced(left + 1, bottom, board->width - 2, panel->prompt, highlight);
    draw_frame_aside(panel, left + board->width - 3, bottom, board->width - 6 - utf8_width(panel->prompt));

    const Message *message = &panel->message;
    bool is_opening = message->kind == MESSAGE_OPENING;
    int clear_row = board->focus_row < board->height / 2 ? bottom - 4 : 4;
    const char *line = is_opening || !message->text[0] ? panel->seed : message->text;
    if (utf8_width(line) > TEXT_WIDTH)
        draw_card(clear_row, "", line, 0);
    else
        screen_write(1, KEYS_ROW - 1, TEXT_WIDTH, line, plain);
    if (is_opening) draw_card(clear_row, panel->title, message->text, 0);
}

void layout_game(const Panel *panel, const Grid *board, Lang lang, int *scroll) {
    const Card *card = &panel->card;
    const char *body = card_add_lines(TEXT(lang, TEXT_PAGE), card);
    if (card->kind == CARD_HELP) {
        *scroll = draw_card(KEYS_ROW / 2, card->title, body, *scroll);
        screen_write_centred(KEYS_ROW, tr(lang, "↑↓ Scroll    Any other key goes back to the game"), plain);
        return;
    }
    if (board->framed)
        draw_framed(panel, board);
    else
        draw_beside(panel, board);
    draw_keys(panel);
    if (card->kind == CARD_PAUSE || card->kind == CARD_REPORT)
        draw_card(board->height - 4, card->title, body, 0);
}
