/* A table that waits for its players: its link and QR code, and who has come. */
#include "ui/window/parts.h"

#include <math.h>

enum { PADDING = 30, QUIET_SQUARES = 4, MOST_WIDTH = 940, MOST_HEIGHT = 460 };

/* Each run of dark squares is a little too large, so that no seam shows between two rows. */
static void draw_qr(Scene *scene, Box box, const QrCode *qr) {
    const double overlap = 0.3;
    double square = box.width / (qr->size + 2 * QUIET_SQUARES);
    scene_box(scene, box, CORNER, filled(INK_WHITE));
    for (int y = 0; y < qr->size; y++)
        for (int x = 0, start = 0; x < qr->size; x++) {
            if (!qr_is_dark(qr, x - 1, y)) start = x;
            if (!qr_is_dark(qr, x, y) || qr_is_dark(qr, x + 1, y)) continue;
            Box run = {box.x + (QUIET_SQUARES + start) * square, box.y + (QUIET_SQUARES + y) * square,
                       (x + 1 - start) * square, square};
            scene_box(scene, box_inset(run, -overlap, -overlap), 0, filled(INK_BLACK));
        }
}

void part_lobby(WindowView *view, Box page) {
    const Panel *panel = &view->panel;
    const Card *card = &panel->card;
    Scene *scene = &view->scene;
    Box whole = box_around(box_centre(page), fmin(MOST_WIDTH, page.width), fmin(MOST_HEIGHT, page.height));
    widget_card(scene, whole, INK_NONE);
    Box inside = box_inset(whole, PADDING, PADDING);
    if (card->qr) {
        double side = fmin(inside.height, 0.45 * inside.width);
        Box column = cut_left(&inside, side, PADDING);
        draw_qr(scene, box_around(box_centre(column), side, side), card->qr);
    }
    scene_text(scene, cut_top(&inside, 24, 0), panel->title, bold_type(INK_MUTED, 17));
    scene_text(scene, cut_top(&inside, 48, GAP), card->title, bold_type(INK_TEXT, 34));
    if (card->link) scene_text(scene, cut_top(&inside, 28, 2 * GAP), card->link, bold_type(INK_ACCENT, 21));
    if (panel->message.text[0])
        widget_paragraphs(scene, cut_bottom(&inside, 64, GAP), panel->message.text, bold_type(INK_ALERT, 15));
    widget_paragraphs(scene, inside, card->body, plain_type(INK_TEXT, 18));
}
