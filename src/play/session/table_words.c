#include "play/session/table_words.h"

#include "engine/view/names.h"
#include "play/session/table.h"

const char *table_tag(const Session *session, int player) {
    static const char *const tags[] = {[ATTEND_AWAITED] = N_("not here yet"),
                                       [ATTEND_AWAY] = N_("no connection"),
                                       [ATTEND_STAND_IN] = N_("computer plays"),
                                       [ATTEND_LEFT] = N_("has left")};
    Lang lang = session->preferences.lang;
    if (session->dealer.people & BIT(player))
        return name_is_you(&session->match.setup, player) ? "" : tr(lang, "you");
    const char *tag = tags[session->guest->news.attendance[player]];
    return tag ? tr(lang, tag) : "";
}

static void add_absence(Text *text, const Session *session, int player) {
    const News *news = &session->guest->news;
    const char *name = name_add_short(TEXT(text->lang, TEXT_LINE), &session->match.setup, player);
    Attendance how = news->attendance[player];
    if (player == table_find_replaceable(session)) {
        static const char *const ways[] = {
            [INPUT_KEYS] = N_("Press C to let the computer play until they come."),
            [INPUT_LINES] = N_("Type c to let the computer play until they come."),
            [INPUT_TOUCH] = N_("The computer can play until they come.")};
        say(text_then(text, " "),
            how == ATTEND_AWAY ? "%s has been away for over a minute." : N_("%s has not come."), name);
        text_add(text_then(text, " "), tr(text->lang, ways[session->preferences.input]));
    } else if (how == ATTEND_AWAY && news->status == TABLE_PLAYING) {
        say(text_then(text, " "), "%s has lost the connection.", name);
    } else if (how == ATTEND_LEFT && news->status == TABLE_OVER) {
        say(text_then(text, " "), "%s has left the table.", name);
    }
}

const char *table_add_status(Text *text, const Session *session) {
    const Guest *guest = session->guest;
    if (guest->parting != PARTED_NOT) return text->chars;
    if (guest->cut_off)
        return say(text, guest->player == NOBODY
                             ? "The server does not answer. Trying again…"
                             : N_("The server does not answer. Your seat is kept. Trying again…"));
    if (guest->news.rematch[0] && match_is_over(&session->match)) say(text, "A rematch is waiting.");
    for (int player = 0; player < session->match.setup.variant.players; player++)
        if (player != guest->player) add_absence(text, session, player);
    return text->chars;
}

static void add_seats(Text *text, const Session *session) {
    const Setup *setup = &session->match.setup;
    for (int player = 0; player < setup->variant.players; player++) {
        const char *tag = table_tag(session, player);
        bool is_here = session->guest->news.attendance[player] == ATTEND_HERE;
        if (setup->seats[player] != SEAT_HUMAN) tag = seat_label(setup->seats[player], text->lang);
        if (!*tag && is_here) tag = tr(text->lang, "here");
        name_add(text, setup, player);
        text_printf(text, "%s%s\n", *tag ? ": " : "", tag);
    }
}

static void write_heading(const Session *session, Card *card) {
    const News *news = &session->guest->news;
    say(TEXT_IN(session->preferences.lang, card->title), "Table %s", news->code);
    card->link = news->link;
}

void table_write_lobby(const Session *session, Card *card) {
    const Guest *guest = session->guest;
    Text *body = TEXT_IN(session->preferences.lang, card->body);
    card->kind = CARD_LOBBY;
    write_heading(session, card);
    if (guest->parting != PARTED_NOT) {
        card->link = NULL;
        text_printf(body, "%s\n", guest->trouble);
        return;
    }
    card->qr = guest->news.qr.size > 0 ? &guest->news.qr : NULL;
    say(body, "Share the link. The game begins when everyone is here.\n");
    add_seats(body, session);
}

void table_write_pause(const Session *session, Card *card) {
    const Guest *guest = session->guest;
    Text *body = TEXT_IN(session->preferences.lang, card->body);
    write_heading(session, card);
    add_seats(body, session);
    if (guest->news.status == TABLE_PLAYING && guest->player != NOBODY)
        say(body, "The game is not paused. If you leave, the computer plays for you until you come back.\n");
}
