/* The review has the screen to itself: the chart, each player's luck and dice, and the mistakes. */
#include "ui/terminal/parts.h"

#include "base/text/wrap.h"

enum { WIDEST = 130, TALLEST = 46, SHORTEST_CHART = 7, TALLEST_CHART = 22, FEWEST_MISTAKES = 3 };

/* On one line if it fits, and otherwise on two. */
static const char *add_luck_and_dice(Text *text, const Report *report, int player, int width) {
    const char *luck = report->players[player].summary;
    const char *dice = report->players[player].detail;
    text_add(text, luck);
    bool fits = utf8_width(luck) + 1 + utf8_width(dice) <= width;
    if (*dice) text_add(text_then(text, fits ? " " : "\n"), dice);
    return text->chars;
}

/* Returns the rows that they need. An area of no height only measures them. */
static int place_luck(Area area, const Panel *panel) {
    const Report *report = &panel->card.report;
    int needed = 0, width = area.width - PIECE_COLUMNS;
    for (int player = 0; player < report->count; player++) {
        const char *words = add_luck_and_dice(TEXT(LANG_EN, 2 * TEXT_LINE), report, player, width);
        int lines = wrap_count_lines(words, width);
        Area rows = area_take_top(&area, lines);
        write_piece(&rows, player, panel->players[player].number);
        write_paragraph(rows, words, plain_pen);
        needed += lines;
    }
    return needed;
}

static int rows_for_mistake(const GameView *view, int index, int width, Text *words) {
    review_screen_add_mistake(text_clear(words), view->panel.card.review, index, &view->frame);
    return wrap_count_lines(words->chars, width - 1 - PIECE_COLUMNS);
}

/* Each is given whole or not at all. The list scrolls to keep the selected one near its middle. */
static void draw_mistakes(Area area, const GameView *view) {
    const ReviewScreen *screen = view->panel.card.review;
    Text *words = TEXT(view->frame.lang, 2 * TEXT_LINE);
    int count = screen->review.mistake_count, first = screen->selected, end = first, spare = area.height;
    for (int tries = 0; count > 0 && tries < 2 * area.height; tries++) {
        int index = tries % 2 ? first - 1 : end;
        if (index < 0 || index == count || rows_for_mistake(view, index, area.width, words) > spare) continue;
        spare -= rows_for_mistake(view, index, area.width, words);
        first = min_int(first, index);
        end = max_int(end, index + 1);
    }
    for (int i = first; i < end; i++) {
        bool selected = i == screen->selected;
        Area rows = area_take_top(&area, rows_for_mistake(view, i, area.width, words));
        write_left(area_take_left(&rows, 1), selected ? "▶" : "", strong_pen);
        int player = screen->review.mistakes[i].player;
        write_piece(&rows, player, view->panel.players[player].number);
        write_paragraph(rows, words->chars, selected ? selected_pen : plain_pen);
    }
}

static void draw_review(Area stage, const GameView *view) {
    const Card *card = &view->panel.card;
    Lang lang = view->frame.lang;
    const ReviewScreen *screen = card->review;
    int mistakes = screen->review.mistake_count, gap = stage.height > SCREEN_HEIGHT + 4;
    int luck_rows = place_luck((Area){.width = stage.width}, &view->panel);
    write_left(area_take_top(&stage, 1 + gap), card->title, strong_pen);
    int spare = stage.height - luck_rows - 2 - 2 * gap;
    int listed = min_int(mistakes, max_int(FEWEST_MISTAKES, spare / 3));
    int chart_rows = clamp_int(spare - listed, SHORTEST_CHART, TALLEST_CHART);
    write_chances(area_take_top(&stage, chart_rows), screen, card->report.count);
    area_take_top(&stage, gap);
    place_luck(area_take_top(&stage, luck_rows + gap), &view->panel);
    Area heading = area_take_top(&stage, 1);
    write_heading(heading, card->body);
    if (mistakes > 1) {
        const char *place = text_printf(TEXT(lang, TEXT_WORD), " ↑↓ %d/%d", screen->selected + 1, mistakes);
        write_right(heading, place, strong_pen);
    }
    draw_mistakes(stage, view);
}

Area layout_review(const GameView *view) {
    const Card *card = &view->panel.card;
    Area stage = area_inset(area_in_the_middle(WIDEST, TALLEST), 1);
    Area keys = area_take_bottom(&stage, 1);
    if (card->review)
        draw_review(stage, view);
    else
        write_card(stage, stage.y + stage.height / 2, card->title, card->body, 0);
    return keys;
}
