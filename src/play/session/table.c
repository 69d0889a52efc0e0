#include "play/session/table.h"

#include "play/session/flow.h"

#include <math.h>

/* A screen that is further behind than this jumps to the present. */
enum { MOST_MOVES_BEHIND = 12 };

static bool shows_guests_table(const Session *session) {
    return strcmp(session->code, session->guest->code) == 0;
}

bool table_is_idle(const Session *session) {
    const Guest *guest = session->guest;
    return guest && (guest->news.status == TABLE_WAITING ||
                     (guest->parting != PARTED_NOT && guest->news.status != TABLE_OVER));
}

bool table_takes_move(const Session *session) {
    const Guest *guest = session->guest;
    return !table_is_idle(session) && session->match.length == session->match.recorded &&
           guest->moved_at != session->match.length;
}

int table_find_replaceable(const Session *session) {
    const Guest *guest = session->guest;
    if (!guest || guest->player == NOBODY || guest->parting != PARTED_NOT) return NOBODY;
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (player != guest->player && (guest->news.replaceable & BIT(player))) return player;
    return NOBODY;
}

bool table_allows_rematch(const Session *session) {
    const Guest *guest = session->guest;
    return guest->parting == PARTED_NOT && guest->errand == ERRAND_NONE && shows_guests_table(session) &&
           (guest->player != NOBODY || guest->news.rematch[0]);
}

bool session_has_news(const Session *session) {
    return session->guest && session->guest->changes != session->changes_seen;
}

/* Whether all that has been shown is still the game. It is not if a server has gone back to a backup. */
static bool leads_to(const Match *shown, const Match *known) {
    if (!variant_equal(&shown->setup.variant, &known->setup.variant) || shown->length > known->length)
        return false;
    for (int i = 0; i < shown->length; i++)
        if (shown->history[i].action != known->history[i].action) return false;
    return true;
}

static void copy_match(Session *session) {
    match_copy(&session->match, &session->guest->match);
    /* One person with no name would be called "you". */
    Setup *setup = &session->match.setup;
    for (int player = 0; session->guest->player == NOBODY && player < setup->variant.players; player++)
        if (setup->seats[player] == SEAT_HUMAN && !setup->names[player][0])
            say(TEXT_IN(session->preferences.lang, setup->names[player]), "Player %d", player + 1);
}

static void take_match(Session *session) {
    Match *match = &session->match;
    bool goes_on = leads_to(match, &session->guest->match);
    int length = match->length;
    copy_match(session);
    if (goes_on) {
        match_seek(match, length);
    } else {
        advisor_forget(&session->dealer.advisor);
        flow_seek(session, match->recorded, INFINITY);
    }
}

void session_begin_at_table(Session *session, Guest *guest, Preferences preferences, Millis now) {
    assert(guest->has_table);
    session_end(session);
    session->guest = guest;
    copy_match(session);
    session_begin(session, preferences, now);
    session->guest = guest;
    session->changes_seen = guest->changes - 1;
    memcpy(session->code, guest->news.code, CODE_SIZE);
    session->dealer.people = guest->player == NOBODY ? 0 : BIT(guest->player);
    session->score = guest->news.score;
    session->clock_waits = false;
}

/* An animation must not use up a person's time, nor go on where nobody sees it. */
static bool must_catch_up(const Session *session) {
    const Match *match = &session->match, *known = &session->guest->match;
    if (match->length == match->recorded && !session_is_moving(session)) return false;
    bool loses_time = step_is_for(match_next_step(known), session->dealer.people) &&
                      guest_clock_runs(session->guest, session->now);
    return session->hidden || loses_time || known->moves - match->moves > MOST_MOVES_BEHIND;
}

static Effects take_news(Session *session) {
    Guest *guest = session->guest;
    session->changes_seen = guest->changes;
    if (strcmp(guest->news.code, session->code) != 0) return (Effects){.leave = LEAVE_TO_REMATCH};
    if (!session->replaying && shows_guests_table(session)) take_match(session);
    if (guest->trouble[0] && guest->parting == PARTED_NOT) {
        Text notice = session_new_notice(session);
        text_add(&notice, guest->trouble);
        guest->trouble[0] = '\0';
    }
    return (Effects){.redraw = true, .save = guest->news.status == TABLE_OVER && session->dealer.people != 0};
}

Effects table_hear(Session *session) {
    Match *match = &session->match;
    Effects effects = session_has_news(session) ? take_news(session) : (Effects){0};
    if (session->replaying || effects.leave != LEAVE_NOT || !must_catch_up(session)) return effects;
    flow_seek(session, match->recorded, INFINITY);
    flow_moved(session, INFINITY);
    session_guard(session);
    effects.redraw = true;
    return effects;
}

void table_go_on(Session *session) {
    Match *match = &session->match;
    double seen = pace_seen_at_next_step(match);
    if (match->history[match->length].action == ACTION_TIME_UP) seen = INFINITY;
    do match_seek(match, match->length + 1);
    while (match->length < match->recorded && !match_next_step(match).opens_move &&
           !step_is_for(match_next_step(match), setup_people(&match->setup)));
    flow_moved(session, seen);
    if (match->too_slow) session_guard(session);
}
