/* A game's screen: the board's own layout or the review, the keys, and any card. */
#include "ui/terminal/layout.h"

#include "ui/terminal/parts.h"

static int layout_help(const Card *card, Lang lang, int scroll) {
    Area screen = {0, 0, device_size().width, device_size().height};
    write_centred(area_take_bottom(&screen, 1), tr(lang, "↑↓ Scroll    Any other key goes back to the game"),
                  plain_pen);
    return write_card(screen, screen.height / 2, card->title, card_add_lines(TEXT(lang, TEXT_PAGE), card),
                      scroll);
}

/* Only the board knows whether it is framed, and so which room is its own. */
static void draw_board(const Look *look, GameView *view) {
    view->frame.room = room_for_plain_board();
    look->grid(&view->frame, &view->board);
    if (!view->board.framed) return;
    view->frame.room = room_for_framed_board();
    look->grid(&view->frame, &view->board);
}

static void layout_board(const GameView *view) {
    const Card *card = &view->panel.card;
    BoardPlaces places = view->board.framed ? layout_framed(view) : layout_plain(view);
    write_keys(places.keys, &view->panel);
    if (card->kind == CARD_NONE) return;
    Text *body = TEXT(view->frame.lang, TEXT_PAGE);
    card_add_lines(body, card);
    if (card->kind == CARD_REPORT) text_add(body, view->panel.score);
    write_card(places.card, places.card_row, card->title, body->chars, 0);
}

void layout_game(const Session *session, int *scroll) {
    GameView view;
    view.move = session->match.moves;
    panel_build(session, &view.frame, &view.panel);
    if (view.panel.card.kind == CARD_HELP) {
        *scroll = layout_help(&view.panel.card, view.frame.lang, *scroll);
    } else if (view.panel.card.kind == CARD_REVIEW) {
        write_keys(layout_review(&view), &view.panel);
    } else if (view.panel.card.kind == CARD_LOBBY) {
        write_keys(layout_lobby(&view.panel), &view.panel);
    } else {
        draw_board(match_game(&session->match)->look, &view);
        layout_board(&view);
    }
}
