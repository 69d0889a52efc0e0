#include "play/session/online_words.h"

#include "engine/view/names.h"

const char *online_words_tag(const Session *session, int player) {
    static const char *const tags[] = {[ATTEND_AWAITED] = N_("not here yet"),
                                       [ATTEND_AWAY] = N_("no connection"),
                                       [ATTEND_STAND_IN] = N_("computer plays"),
                                       [ATTEND_LEFT] = N_("has left")};
    const TableState *state = &session->online->client->state;
    Lang lang = session->preferences.lang;
    Attendance how = state->attendance[player];
    if (session->people & ~online_game_stand_ins(session) & BIT(player))
        return name_is_you(&session->match.setup, player) ? "" : tr(lang, "you");
    if (how == ATTEND_AWAY && (state->idle & BIT(player))) return tr(lang, "not moving");
    if (how == ATTEND_LEFT && state->status == TABLE_WAITING) return tr(lang, "has declined");
    return tags[how] ? tr(lang, tags[how]) : "";
}

static void add_offer_to_replace(Text *text, const Session *session, int player, const char *name) {
    static const char *const ways[] = {[INPUT_KEYS] = N_("Press C to let the computer play in their place."),
                                       [INPUT_LINES] = N_("Type c to let the computer play in their place."),
                                       [INPUT_TOUCH] = N_("The computer can play in their place.")};
    const TableState *state = &session->online->client->state;
    if (state->idle & BIT(player))
        say(text, "%s has not moved for a minute.", name);
    else if (state->attendance[player] == ATTEND_AWAY)
        say(text, "%s has been away for over a minute.", name);
    else if (state->attendance[player] == ATTEND_LEFT)
        say(text, "%s does not want a rematch.", name);
    else
        say(text, "%s has not come.", name);
    text_add(text_then(text, " "), tr(text->lang, ways[session->preferences.input]));
}

/* That the computer has taken over is said until this player's next move. After that only the tag says so. */
static void add_absence(Text *text, const Session *session, int player) {
    const TableState *state = &session->online->client->state;
    const char *name = name_add_short(TEXT(text->lang, TEXT_LINE), &session->match.setup, player);
    Attendance how = state->attendance[player];
    unsigned news = session->people ? online_game_stand_ins(session) & ~session->online->absences_seen : 0;
    if (player == online_game_find_replaceable(session))
        add_offer_to_replace(text_then(text, " "), session, player, name);
    else if (how == ATTEND_AWAY && state->status == TABLE_PLAYING && !(state->idle & BIT(player)))
        say(text_then(text, " "), "%s has lost the connection.", name);
    else if (how == ATTEND_LEFT && (state->status == TABLE_OVER || (news & BIT(player))))
        say(text_then(text, " "), "%s has left the table.", name);
    if (news & BIT(player)) say(text_then(text, " "), "The computer plays for %s.", name);
}

static void add_own_absence(Text *text, const Session *session) {
    static const char *const ways[] = {[INPUT_KEYS] = N_("Press T to take your seat back."),
                                       [INPUT_LINES] = N_("Type t to take your seat back."),
                                       [INPUT_TOUCH] = N_("You can take your seat back.")};
    if (online_game_stand_ins(session) & session->people) {
        say(text, "The computer is playing for you.");
        text_add(text_then(text, " "), tr(text->lang, ways[session->preferences.input]));
    } else if (session->online->client->state.idle & session->people) {
        say(text, "The others are waiting. Move soon, or they can let the computer play for you.");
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
    if (!session->people && client->state.has_free_seat && session->preferences.input == INPUT_LINES)
        say(text, "A seat is free. Type t to take it.");
    add_own_absence(text, session);
    for (int player = 0; player < session->match.setup.variant.players; player++)
        if (player != client->player) add_absence(text, session, player);
    return text->chars;
}

void online_words_add_invitation(Text *text, const Session *session) {
    if (link_is_local(session->online->client->state.link))
        say(text, "This link works only on the computer that runs the server. Other devices need one that "
                  "is on their network: recreo serve --lan\n");
    else
        say(text, "Share the link. The game begins when everyone is here.\n");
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
