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
static int place_luck(Area area, const Report *report) {
    int needed = 0, width = area.width - PIECE_COLUMNS;
    for (int player = 0; player < report->count; player++) {
        const char *words = add_luck_and_dice(TEXT(LANG_EN, 2 * TEXT_LINE), report, player, width);
        int lines = wrap_count_lines(words, width);
        Area rows = area_take_top(&area, lines);
        write_piece(&rows, player);
        write_paragraph(rows, words, plain_pen);
        needed += lines;
    }
    return needed;
}

/* The list scrolls to keep the selected one in its middle. That one is given whole. */
static void draw_mistakes(Area area, const ReviewScreen *screen, Lang lang) {
    int count = screen->review.mistake_count, listed = area.height - 1;
    int first = clamp_int(screen->selected - listed / 2, 0, max_int(0, count - listed));
    for (int i = first; i < count && area.height > 0; i++) {
        const char *mistake = review_screen_add_mistake(TEXT(lang, TEXT_LINE), screen, i, true);
        bool selected = i == screen->selected;
        int lines = selected ? wrap_count_lines(mistake, area.width - 1 - PIECE_COLUMNS) : 1;
        Area rows = area_take_top(&area, lines);
        write_left(area_take_left(&rows, 1), selected ? "▶" : "", strong_pen);
        write_piece(&rows, screen->review.mistakes[i].player);
        if (selected)
            write_paragraph(rows, mistake, selected_pen);
        else
            write_left(rows, mistake, plain_pen);
    }
}

static void draw_review(Area stage, const Card *card, Lang lang) {
    const ReviewScreen *screen = card->review;
    int mistakes = screen->review.mistake_count, gap = stage.height > SCREEN_HEIGHT + 4;
    int luck_rows = place_luck((Area){.width = stage.width}, &card->report);
    write_left(area_take_top(&stage, 1 + gap), card->title, strong_pen);
    int spare = stage.height - luck_rows - 2 - 2 * gap;
    int listed = min_int(mistakes, max_int(FEWEST_MISTAKES, spare / 3));
    int chart_rows = clamp_int(spare - listed, SHORTEST_CHART, TALLEST_CHART);
    write_chances(area_take_top(&stage, chart_rows), screen, card->report.count);
    area_take_top(&stage, gap);
    place_luck(area_take_top(&stage, luck_rows + gap), &card->report);
    Area heading = area_take_top(&stage, 1);
    write_heading(heading, card->body);
    if (mistakes > 1) {
        const char *place = text_printf(TEXT(lang, TEXT_WORD), " ↑↓ %d/%d", screen->selected + 1, mistakes);
        write_right(heading, place, strong_pen);
    }
    draw_mistakes(stage, screen, lang);
}

Area layout_review(const GameView *view) {
    const Card *card = &view->panel.card;
    Area stage = area_inset(area_in_the_middle(WIDEST, TALLEST), 1);
    Area keys = area_take_bottom(&stage, 1);
    if (card->review)
        draw_review(stage, card, view->frame.lang);
    else
        write_card(stage, stage.y + stage.height / 2, card->title, card->body, 0);
    return keys;
}
