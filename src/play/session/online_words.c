#include "play/session/online_words.h"

#include "engine/view/names.h"

const char *online_words_tag(const Session *session, int player) {
    static const char *const tags[] = {[ATTEND_AWAITED] = N_("not here yet"),
                                       [ATTEND_AWAY] = N_("no connection"),
                                       [ATTEND_STAND_IN] = N_("computer plays"),
                                       [ATTEND_LEFT] = N_("has left")};
    Lang lang = session->preferences.lang;
    if (session->people & BIT(player))
        return name_is_you(&session->match.setup, player) ? "" : tr(lang, "you");
    const char *tag = tags[session->online->client->state.attendance[player]];
    return tag ? tr(lang, tag) : "";
}

static void add_absence(Text *text, const Session *session, int player) {
    const TableState *state = &session->online->client->state;
    const char *name = name_add_short(TEXT(text->lang, TEXT_LINE), &session->match.setup, player);
    Attendance how = state->attendance[player];
    if (player == online_game_find_replaceable(session)) {
        static const char *const ways[] = {
            [INPUT_KEYS] = N_("Press C to let the computer play until they come."),
            [INPUT_LINES] = N_("Type c to let the computer play until they come."),
            [INPUT_TOUCH] = N_("The computer can play until they come.")};
        say(text_then(text, " "),
            how == ATTEND_AWAY ? "%s has been away for over a minute." : N_("%s has not come."), name);
        text_add(text_then(text, " "), tr(text->lang, ways[session->preferences.input]));
    } else if (how == ATTEND_AWAY && state->status == TABLE_PLAYING) {
        say(text_then(text, " "), "%s has lost the connection.", name);
    } else if (how == ATTEND_LEFT && state->status == TABLE_OVER) {
        say(text_then(text, " "), "%s has left the table.", name);
    }
}

const char *online_words_add_status(Text *text, const Session *session) {
    const TableClient *client = session->online->client;
    if (client->stopped) return text->chars;
    if (client->offline)
        return say(text, client->player == NOBODY
                             ? "The server does not answer. Trying again…"
                             : N_("The server does not answer. Your seat is kept. Trying again…"));
    if (client->state.rematch[0] && match_is_over(&session->match)) say(text, "A rematch is waiting.");
    for (int player = 0; player < session->match.setup.variant.players; player++)
        if (player != client->player) add_absence(text, session, player);
    return text->chars;
}

void online_words_add_seats(Text *text, const Session *session) {
    const Setup *setup = &session->match.setup;
    for (int player = 0; player < setup->variant.players; player++) {
        const char *tag = online_words_tag(session, player);
        bool is_here = session->online->client->state.attendance[player] == ATTEND_HERE;
        if (setup->seats[player] != SEAT_HUMAN) tag = seat_label(setup->seats[player], text->lang);
        if (!*tag && is_here) tag = tr(text->lang, "here");
        name_add(text, setup, player);
        text_printf(text, "%s%s\n", *tag ? ": " : "", tag);
    }
}
