/* The commands that are the same in every mode, and the way from a front end to the mode for the rest. */
#include "play/session/early_end.h"
#include "play/session/hint.h"
#include "play/session/timing.h"

#include <math.h>

static void give_hint(Session *session) {
    Frame frame;
    session_frame(session, &frame);
    Text *notice = TEXT_IN(frame.lang, session->ui.notice);
    session->ui.hint = hint_give(session_advisor(session), &session->match, &frame, notice);
    session->ui.notice_is_hint = true;
}

void session_prefer(Session *session, Preferences preferences) {
    Preferences before = session->preferences;
    session->preferences = preferences;
    if (session->online) session->online->client->lang = preferences.lang;
    session->due.remember = true;
    if (before.lang == preferences.lang && before.input == preferences.input &&
        before.upright == preferences.upright)
        return;
    move_list_rewrite(&session->move_list, &session->match, preferences.lang);
    Replay *replay = session->replay;
    if (session->ui.notice_is_hint) {
        give_hint(session);
    } else if (replay && replay->at_mistake && replay->view != REPLAY_REVIEWING) {
        replay_show_mistake(session);
    } else {
        if (session->ui.notice[0]) session->ui.told_decided = false; /* so it is told in the new words */
        session_set_notice(session, "");
        if (session->mode && !session_is_moving(session)) early_end_announce(session);
    }
}

static void change_speed(Session *session, int change) {
    static const char *const notices[SPEED_COUNT] = {N_("Speed: slow."), N_("Speed: normal."),
                                                     N_("Speed: fast."), N_("Speed: instant.")};
    Preferences *preferences = &session->preferences;
    preferences->speed = (Speed)clamp_int((int)preferences->speed + change, 0, SPEED_COUNT - 1);
    session_set_notice(session, tr(preferences->lang, notices[preferences->speed]));
    session->due.remember = true;
}

bool session_allows(const Session *session, Verb verb) {
    const UiState *ui = &session->ui;
    if (verb == DO_QUIT || ui->hidden) return verb == DO_QUIT;
    if (verb == DO_MUTE) return session->preferences.graphical;
    if (verb == DO_RESIGN && !ui->helping)
        return ui->resign_debounce <= 0 && session->mode->allows(session, verb);
    if (ui->paused || ui->helping)
        return verb == DO_HELP || verb == DO_MENU || (verb == DO_PAUSE && !ui->helping);
    if (verb == DO_NOTHING || verb == DO_FASTER || verb == DO_SLOWER || verb == DO_HELP) return true;
    return session->mode->allows(session, verb);
}

static void obey(Session *session, Command command) {
    if (!session->replay && (command.verb == DO_REPLAY || command.verb == DO_REVIEW)) replay_begin(session);
    switch (command.verb) {
    case DO_HINT: give_hint(session); break;
    case DO_ODDS:
        session->preferences.shows_odds = session->ui.showing_odds = !session->ui.showing_odds;
        session->due.remember = true;
        break;
    case DO_PAUSE: session->ui.paused = !session->ui.paused; break;
    case DO_RESIGN:
        if (early_end_confirm(session)) session->mode->obey(session, command);
        break;
    case DO_HELP: session->ui.helping = true; break;
    case DO_FASTER: change_speed(session, +1); break;
    case DO_SLOWER: change_speed(session, -1); break;
    case DO_MUTE:
        session->preferences.muted = !session->preferences.muted;
        session->due.remember = true;
        break;
    default: session->mode->obey(session, command);
    }
}

static Leave leave_by(Session *session, Verb verb) {
    if (session->online) return online_game_leave(session, verb);
    if (verb == DO_AGAIN) return LEAVE_TO_REMATCH;
    if (verb == DO_MENU) return LEAVE_TO_MENU;
    return verb == DO_QUIT ? LEAVE_TO_QUIT : LEAVE_NOT;
}

/* Any key ends an animation. If there is none, a stray key or an answer ends the computer's pause. Such keys
 * also prolong a debounce, so that a burst of taps counts once. */
static void hurry(Session *session, Verb verb, bool was_debouncing) {
    bool impatient = verb == DO_NOTHING || verb == DO_ACT || (verb >= DO_AGAIN && verb <= DO_MENU);
    if (session_is_moving(session) && verb != DO_MUTE)
        session->animation.shown = INFINITY;
    else if (impatient)
        session->animation.rest = 0;
    if (impatient && was_debouncing && session->ui.debounce < QUIET_MS) session->ui.debounce = QUIET_MS;
}

/* A command is meant for the position that the player saw. So it is judged before time passes, and nothing
 * that a server has sent is taken in here. A key that was pressed while a piece moved makes no move, even if
 * that animation would have ended by now. */
Effects session_command(Session *session, Command command, Millis now) {
    bool allowed = session_allows(session, command.verb);
    bool was_debouncing = session_is_debouncing(session);
    bool was_covered = session_is_covered(session);
    int length_seen = session->match.length;
    session_pass_time(session, now);
    session->due.redraw = true;

    bool clock_has_moved = session->match.length != length_seen;
    if (clock_has_moved && command.verb != DO_QUIT) allowed = false;
    if (session->ui.hidden && !allowed) return session_finish_call(session);
    if (allowed) session->due.leave = leave_by(session, command.verb);

    if (session->ui.helping) {
        session->ui.helping = false;
    } else {
        hurry(session, command.verb, was_debouncing);
        if (allowed) obey(session, command);
    }
    if (!session->ui.paused) session->ui.resigning = false;
    /* A burst of taps counts once. */
    if (command.verb == DO_RESIGN && !allowed && session->ui.resign_debounce > 0)
        session->ui.resign_debounce = DEBOUNCE_MS;
    if (!session_is_covered(session)) session->ui.unattended = false;
    if (!session_is_covered(session) && was_covered) session_debounce(session);
    return session_finish_call(session);
}
