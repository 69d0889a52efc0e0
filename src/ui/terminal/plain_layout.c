/* A plain board has the players beside it and the prompt below. The story goes below too, until the screen is
 * wide enough for it to join the players and the moves; then the board has all the height. */
#include "ui/terminal/parts.h"

#include "base/text/wrap.h"

enum { WIDE_SCREEN = 100, NARROWEST_SIDE = 40, WIDEST_SIDE = 56, GAP = 2 };
enum { PROMPT_ROWS = 2, STORY_ROWS = 3, FEWEST_MOVES = 3 };

/* The title, the prompt and the keys. */
enum { OTHER_ROWS = PROMPT_ROWS + 2 };

static bool is_wide(void) {
    return device_size().width >= WIDE_SCREEN;
}

GridSize room_for_plain_board(void) {
    GridSize screen = device_size();
    if (!is_wide()) return (GridSize){GRID_PLAIN_WIDTH, screen.height - OTHER_ROWS - STORY_ROWS};
    return (GridSize){min_int(GRID_MAX_WIDTH, screen.width - NARROWEST_SIDE - GAP - 2),
                      min_int(GRID_MAX_HEIGHT, screen.height - OTHER_ROWS)};
}

static void draw_player(Area *side, const Panel *panel, int index) {
    const PlayerPanel *player = &panel->players[index];
    const Standing *standing = &player->standing;
    Area rows = area_take_top(side, standing->count + 2);
    write_left(area_take_left(&rows, 1), player->active ? "▶" : "", strong_pen);
    write_piece(&rows, index, player->number);
    Area name = area_take_top(&rows, 1);
    int name_width = write_left(name, player->name, (Pen){.strong = player->active});
    area_take_left(&name, name_width + 1);
    const char *level = text_printf(TEXT(LANG_EN, TEXT_WORD), "· %s", player->level);
    if (player->level[0] && utf8_width(level) <= name.width) write_left(name, level, plain_pen);
    for (int i = 0; i < standing->count; i++) {
        Area row = area_take_top(&rows, 1);
        const char *label = text_printf(TEXT(LANG_EN, TEXT_WORD), "%s: ", standing->facts[i].label);
        int label_width = write_left(row, label, plain_pen);
        area_take_left(&row, label_width);
        write_left(row, standing->facts[i].value, (Pen){.strong = i == 0});
    }
    if (player->odds[0]) {
        const char *odds = text_printf(TEXT(LANG_EN, TEXT_LINE), "%s (%s)", player->odds, panel->odds_kind);
        write_left(rows, odds, plain_pen);
    }
}

static int rows_for_players(const Panel *panel) {
    return 1 + panel->player_count * (panel->players[0].standing.count + 2) + (panel->tie_odds[0] != 0);
}

static void draw_players(Area *side, const Panel *panel) {
    for (int player = 0; player < panel->player_count; player++) draw_player(side, panel, player);
    if (panel->tie_odds[0]) {
        Area row = area_take_top(side, 1);
        write_left(area_inset(row, 1 + PIECE_COLUMNS), panel->tie_odds, plain_pen);
    }
}

/* It keeps its rows while a move is told, so that the list below it stays still. */
static void draw_message_beside(Area *side, Area over, const Message *message) {
    int lines = wrap_count_lines(message->text, side->width);
    write_heading(area_take_top(side, 1), "");
    Area rows = area_take_top(side, max_int(STORY_ROWS + 1, lines));
    if (lines > rows.height)
        write_card(over, rows.y + rows.height, "", message->text, 0);
    else
        write_paragraph(rows, message->text, (Pen){.strong = message->kind == MESSAGE_NOTICE});
}

static void draw_listed_moves(Area area, const GameView *view) {
    if (area.height <= FEWEST_MOVES || view->panel.move_count == 0) return;
    write_heading(area_take_top(&area, 1), tr(view->frame.lang, "Moves"));
    write_moves(area, &view->panel);
}

/* With no room for the list, the turns from the player's own on come before the story. */
static void draw_words_below(Area below, Area over, const GameView *view) {
    const char *message = view->panel.message.text;
    int lines = wrap_count_lines(message, below.width);
    if (lines > below.height) {
        write_card(over, below.y + below.height, "", message, 0);
        return;
    }
    if (below.height <= STORY_ROWS + 2 + FEWEST_MOVES) {
        area_take_top(&below, below.height > max_int(lines, STORY_ROWS + view->panel.player_count - 1));
        write_round(below, view);
        return;
    }
    area_take_top(&below, below.height > lines);
    draw_listed_moves(area_take_top(&below, below.height - max_int(lines, STORY_ROWS) - 1), view);
    area_take_top(&below, below.height > lines);
    write_paragraph(below, message, plain_pen);
}

/* Takes the board's columns, and a gap, off the area. */
static void draw_board(Area *area, const Grid *board) {
    write_grid(area->x, area->y + (area->height - board->height) / 2, board);
    area_take_left(area, board->width + GAP - 1);
}

/* These two return where a card goes: at the foot of that area, clear of the board. */
static Area layout_narrow(Area stage, const GameView *view) {
    Area whole = stage;
    Area side = area_take_top(&stage, max_int(view->board.height, rows_for_players(&view->panel)));
    draw_board(&side, &view->board);
    area_take_top(&side, 1);
    side.width++; /* the margin, which a narrow screen cannot spare */

    draw_players(&side, &view->panel);
    draw_words_below(stage, whole, view);
    whole.height += PROMPT_ROWS;
    return whole;
}

static Area layout_wide(Area stage, const GameView *view) {
    draw_board(&stage, &view->board);
    Area side = stage;
    area_take_left(&side, 1);
    area_take_top(&stage, 1);
    draw_players(&stage, &view->panel);
    area_take_left(&stage, 1);
    draw_message_beside(&stage, side, &view->panel.message);
    draw_listed_moves(stage, view);
    return side;
}

static Area stage_for(const Grid *board) {
    enum { NARROW_HEIGHT = 36, WIDE_HEIGHT = 32 };
    if (!is_wide()) return area_in_the_middle(WIDE_SCREEN, NARROW_HEIGHT);
    return area_in_the_middle(board->width + GAP + WIDEST_SIDE + 2,
                              max_int(WIDE_HEIGHT, board->height + OTHER_ROWS + 2));
}

BoardPlaces layout_plain(const GameView *view) {
    const Panel *panel = &view->panel;
    Area stage = area_inset(stage_for(&view->board), 1);
    Area keys = area_take_bottom(&stage, 1);
    Area prompt = area_take_bottom(&stage, PROMPT_ROWS);
    write_title_row(area_take_top(&stage, 1), panel, panel->clock);
    if (panel->prompted != NOBODY)
        write_piece(&prompt, panel->prompted, panel->players[panel->prompted].number);
    write_paragraph(prompt, panel->prompt, strong_pen);
    Area over = is_wide() ? layout_wide(stage, view) : layout_narrow(stage, view);
    return (BoardPlaces){keys, over, keys.y};
}
