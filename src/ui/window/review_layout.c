/* The review: the chart of chances, each player's luck and dice, and the mistakes. */
#include "ui/picture/lettering.h"
#include "ui/window/parts.h"

#include <math.h>

enum { PADDING = 14 };

static void draw_progress(Scene *scene, Box page, const Card *card, int percent) {
    enum { WIDTH = 440, HEIGHT = 160 };
    Box box = box_around(box_centre(page), WIDTH, HEIGHT);
    widget_card(scene, box, INK_NONE);
    Box inside = box_inset(box, 2 * PADDING, 2 * PADDING);
    scene_text(scene, cut_top(&inside, 32, GAP), card->title, bold_type(INK_TEXT, 26));
    Box bar = cut_bottom(&inside, 12, GAP);
    scene_text(scene, inside, card->body, plain_type(INK_MUTED, 16));
    scene_box(scene, bar, bar.height, filled(INK_EDGE));
    bar.width *= percent / 100.0;
    scene_box(scene, bar, bar.height, filled(INK_ACCENT));
}

/* As on the player's line in the chart. */
static void draw_badge(Scene *scene, Point centre, const PlayerReview *review, int player) {
    scene_circle(scene, centre, 11, filled(ink_player(player)));
    const char *number = text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", review->number);
    scene_text(scene, box_around(centre, 20, 20), number,
               aligned(bold_type(ink_on_player(player), 14), ALIGN_CENTRE));
}

/* A bar for each face, as tall as it was common. */
static void draw_faces(Scene *scene, Box box, const PlayerReview *review, int player) {
    int most = 1;
    for (int face = 0; face < DIE_FACES; face++) most = max_int(most, review->dice[face]);
    for (int face = 0; face < DIE_FACES; face++) {
        Box column = column_of(box, face, DIE_FACES, 3);
        const char *number = text_printf(TEXT(LANG_EN, TEXT_WORD), "%d", face + 1);
        scene_text(scene, cut_bottom(&column, 12, 2), number,
                   aligned(plain_type(INK_MUTED, 11), ALIGN_CENTRE));
        double height = fmax(1, column.height * review->dice[face] / most);
        scene_box(scene, cut_bottom(&column, height, 0), 2, filled(ink_player(player)));
    }
}

/* Takes its room from the foot of `box`. */
static void draw_luck(Scene *scene, Box *box, const Panel *panel, int player, Lang lang) {
    enum { NAME_HEIGHT = 20, LINE_HEIGHT = 16, INSET = 4 };
    const ReviewScreen *screen = panel->card.review;
    const PlayerReview *review = &screen->review.players[player];
    const char *lines[] = {review_screen_add_luck(TEXT(lang, TEXT_LINE), screen, player),
                           review_screen_add_dice(TEXT(lang, TEXT_LINE), screen, player)};
    int count = (*lines[0] != '\0') + (*lines[1] != '\0');
    int height = NAME_HEIGHT + count * LINE_HEIGHT + 2 * INSET + (count ? 0 : 2 * INSET);
    Box row = cut_bottom(box, height, 0);
    scene_box(scene, (Box){row.x, row.y, row.width, 1}, 0, filled(INK_EDGE));
    row = box_inset(row, 0, INSET);
    Box badge = cut_left(&row, 26, GAP - 2);
    draw_badge(scene, box_centre(badge), review, player);
    if (review->rolls > 0) {
        Box faces = cut_right(&row, 84, GAP);
        draw_faces(scene, box_inset(faces, 0, INSET), review, player);
    }
    for (int i = COUNT(lines) - 1; i >= 0; i--)
        if (*lines[i])
            scene_text(scene, cut_bottom(&row, LINE_HEIGHT, 0), lines[i], plain_type(INK_MUTED, 13));
    scene_text(scene, row, panel->players[player].name, bold_type(INK_TEXT, 14));
}

static void draw_chances(WindowView *view, Box box, Lang lang) {
    const Card *card = &view->panel.card;
    Scene *scene = &view->scene;
    widget_card(scene, box, INK_NONE);
    Box inside = box_inset(box, PADDING + 4, PADDING / 2.0);
    scene_text(scene, cut_top(&inside, 42, 4), card->title, bold_type(INK_TEXT, 20));
    for (int player = card->report.count - 1; player >= 0; player--)
        draw_luck(scene, &inside, &view->panel, player, lang);
    review_screen_chart(card->review, lang, inside.width, inside.height, &view->board);
    scene_embed(scene, &view->board, inside);
}

static void draw_mistake(WindowView *view, Box row, int index, Lang lang) {
    const ReviewScreen *screen = view->panel.card.review;
    Scene *scene = &view->scene;
    Paint paint = filled(view->hovered == CLICK_MISTAKE + index ? INK_BOARD : INK_PAGE);
    scene_box(scene, row, 10, index == screen->selected ? outlined(paint.fill, INK_ACCENT, 2.5) : paint);
    scene_target(scene, row, CLICK_MISTAKE + index);
    row = box_inset(row, 10, 4);
    Box piece = cut_left(&row, 22, 8);
    figure_piece(scene, screen->review.mistakes[index].player, box_centre(piece), 10);
    Box arrow = cut_right(&row, 10, 4);
    figure_chevron(scene, (Pose){box_centre(arrow), 5, 0}, stroked(INK_MUTED, 2));
    const char *words = review_screen_add_mistake(TEXT(lang, 2 * TEXT_LINE), screen, index,
                                                  &(Frame){.lang = lang, .drawn = true});
    TextStyle type = plain_type(INK_TEXT, 13.5);
    double height = fmin(row.height, lettering_height(words, type, row.width));
    widget_paragraphs(scene, box_around(box_centre(row), row.width, height), words, type);
}

static void draw_mistakes(WindowView *view, Box box, Lang lang) {
    enum { PITCH = 68, ROW_GAP = 6 };
    const Card *card = &view->panel.card;
    const ReviewScreen *screen = card->review;
    widget_card(&view->scene, box, INK_NONE);
    Box list = box_inset(box, PADDING, PADDING);
    widget_lines(&view->scene, &list, card->body, bold_type(INK_TEXT, 16));
    ListShape shape = {screen->review.mistake_count, PITCH, screen->selected, screen->selected + 1};
    int end = widget_list(view, &list, &view->mistakes, shape);
    for (int i = view->mistakes.first; i < end; i++)
        draw_mistake(view, cut_top(&list, PITCH - ROW_GAP, ROW_GAP), i, lang);
}

void part_review(WindowView *view, Box page, const Session *session) {
    enum { LEAST_LIST_WIDTH = 330 };
    const Card *card = &view->panel.card;
    Lang lang = session->preferences.lang;
    if (!card->review) {
        draw_progress(&view->scene, page, card, session->replay->screen.percent);
        return;
    }
    Box heading = cut_top(&page, 36, GAP);
    if (card->review->review.mistake_count > 0)
        draw_mistakes(view, cut_right(&page, fmax(LEAST_LIST_WIDTH, page.width / 3), GAP + 4), lang);
    else
        scene_text(&view->scene, cut_right(&heading, heading.width / 2, GAP), card->body,
                   aligned(bold_type(INK_MUTED, 16), ALIGN_RIGHT));
    const char *title = text_printf(TEXT(lang, TEXT_LINE), "%s · %s", view->panel.title, tr(lang, "Review"));
    scene_text(&view->scene, heading, title, bold_type(INK_TEXT, 28));
    draw_chances(view, page, lang);
}
