#include "play/session/state.h"

#include "engine/view/names.h"

#include <math.h>

bool session_is_moving(const Session *session) {
    return session->animation.shown < pace_duration(&session->match);
}

bool session_is_asking(const Session *session) {
    return !session_is_moving(session) && session->mode->awaits_person(session);
}

bool session_celebrates(const Session *session) {
    int winner = match_winner(&session->match);
    return winner != NOBODY && (session->people & BIT(winner));
}

bool session_is_debouncing(const Session *session) {
    if (session->ui.debounce <= 0 || session_is_moving(session)) return false;
    return session_is_asking(session) || (session_phase(session) & (PHASE_RESULT | PHASE_LOBBY));
}

void session_debounce_always(Session *session) {
    /* A dialogue never waits, because a script's lines come all at once. */
    if (session->preferences.input != INPUT_LINES) session->ui.debounce = DEBOUNCE_MS;
}

void session_debounce(Session *session) {
    Step step = match_next_step(&session->match);
    bool shows_result = step.kind == STEP_OVER && !session->replay;
    bool shows_choice = step.kind == STEP_CHOICE && session->mode->awaits_person(session);
    if (shows_result || shows_choice || session_phase(session) == PHASE_LOBBY)
        session_debounce_always(session);
}

void session_set_notice(Session *session, const char *notice) {
    text_add(TEXT_IN(session->preferences.lang, session->ui.notice), notice);
    session->ui.notice_is_hint = false;
}

static void note_new_position(Session *session, double shown) {
    session->animation = (Animation){.shown = session->preferences.speed == SPEED_INSTANT ? INFINITY : shown,
                                     .rest = session->match.moves == 0 ? OPENING_REST_MS : REST_MS};
    session->odds_known = false;
    session->ui.hint = NO_ACTION;
    session_set_notice(session, "");
    Step step = match_next_step(&session->match);
    if (step.kind == STEP_OVER || !step.opens_move) session_debounce(session);
}

static void tell_of_resignation(Session *session) {
    const Match *match = &session->match;
    Lang lang = session->preferences.lang;
    int resigner = action_resigner(match_latest_action(match));
    if (resigner == NOBODY || match_is_over(match)) return;
    say(TEXT_IN(lang, session->ui.notice), "%s resigns. The computer moves that piece, which cannot win.",
        name_add_short(TEXT(lang, TEXT_LINE), &match->setup, resigner));
}

void session_note_move(Session *session, double shown) {
    move_list_update(&session->move_list, &session->match, session->preferences.lang);
    note_new_position(session, shown);
    tell_of_resignation(session);
    if (!match_is_over(&session->match)) return;
    if (session->ui.resigning) session->ui.paused = session->ui.resigning = false;
    session->animation.end_sound_due = true;
    if (session->people) session->ended_here = session->due.remember = true;
}

void session_seek(Session *session, int length, double shown) {
    match_seek(&session->match, length);
    move_list_rewrite(&session->move_list, &session->match, session->preferences.lang);
    session->ui.debounce = 0;
    note_new_position(session, shown);
}

void session_start(Session *session, const Mode *mode, unsigned people) {
    session->mode = mode;
    session->people = people;
    session_seek(session, session->match.length, INFINITY);
}

void session_note_clock(Session *session, Millis left_before) {
    enum { AUDIBLE_SECONDS = 5 };
    int left = clock_seconds(clock_left(&session->match));
    bool is_new_second = left < clock_seconds(left_before);
    if (is_new_second && left > 0 && left <= AUDIBLE_SECONDS) session->due.cues |= BIT(CUE_SECOND);
}

Phase session_phase_in_game(const Session *session) {
    return match_is_over(&session->match) && !session_is_moving(session) ? PHASE_RESULT : PHASE_PLAY;
}

bool session_allows_in_game(const Session *session, Verb verb) {
    switch (verb) {
    case DO_ACT: return session_is_asking(session) && !session_is_debouncing(session);
    case DO_HINT: return session_is_asking(session);
    case DO_ODDS: return true;
    case DO_AGAIN:
    case DO_REPLAY:
    case DO_REVIEW:
    case DO_MENU: return session_phase_in_game(session) == PHASE_RESULT && !session_is_debouncing(session);
    /* On a screen the pause is also the way out. In a dialogue it only stops a game that is running. */
    case DO_PAUSE: return session->preferences.input != INPUT_LINES || !match_is_over(&session->match);
    default: return false;
    }
}
