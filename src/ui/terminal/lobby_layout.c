/* A table that waits for its players: the link, as a QR code too where there is room, and who has come. */
#include "ui/terminal/parts.h"

#include "base/text/wrap.h"
#include "os/console.h"

enum { GAP = 3, LEAST_TEXT_WIDTH = 34, MOST_HEIGHT = 32 };

/* Takes its columns off the area. */
static void write_qr(Area *area, const QrCode *qr) {
    int side = qr->size + 2 * QR_TEXT_MARGIN;
    if (console_is_ascii() || (side + 1) / 2 > area->height || side + GAP + LEAST_TEXT_WIDTH > area->width)
        return;
    Text lines = text_new(LANG_EN);
    int y = area->y;
    qr_add_lines(&lines, qr);
    for (char *line = strtok(lines.chars, "\n"); line; line = strtok(NULL, "\n"))
        screen_write(area->x, y++, side, line, (Pen){INK_BLACK, INK_WHITE, true});
    text_free(&lines);
    area_take_left(area, side + GAP);
}

static void write_block(Area *area, const char *text, Pen pen) {
    if (!*text) return;
    write_paragraph(area_take_top(area, wrap_count_lines(text, area->width)), text, pen);
    area_take_top(area, 1);
}

Area layout_lobby(const Panel *panel) {
    const Card *card = &panel->card;
    Area stage = area_inset(area_in_the_middle(SCREEN_WIDTH, MOST_HEIGHT), 1);
    Area keys = area_take_bottom(&stage, 1);
    write_title_row(area_take_top(&stage, 2), panel, "");
    if (card->link) write_block(&stage, card->link, strong_pen);
    if (card->qr) write_qr(&stage, card->qr);
    write_block(&stage, panel->prompt, strong_pen);
    write_block(&stage, card->body, plain_pen);
    write_block(&stage, panel->message.text, strong_pen);
    return keys;
}
