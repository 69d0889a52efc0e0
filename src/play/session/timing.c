#include "play/session/timing.h"

#include "play/session/early_end.h"

#include <math.h>

enum { FRAME_MS = 16 };

bool session_is_covered(const Session *session) {
    return session->ui.paused || session->ui.helping || session->ui.hidden;
}

static bool is_frozen(const Session *session) {
    return session->mode->can_pause ? session_is_covered(session) : session->ui.hidden;
}

static bool has_review_to_work_out(const Session *session) {
    return session_phase(session) == PHASE_REVIEW && !review_screen_is_ready(&session->replay->screen);
}

static void animate(Session *session, double until) {
    session->due.cues |= pace_cues(&session->match, session->animation.shown, until);
    session->animation.shown = until;
    session->due.redraw = true;
}

/* The time goes to one thing only: the animation, or else the debounce, or else the next turn. */
void session_pass_time(Session *session, Millis now) {
    Millis elapsed = now > session->now ? now - session->now : 0;
    Speed speed = session->preferences.speed;
    double paced = speed == SPEED_INSTANT ? INFINITY : (double)elapsed * speed_factor(speed);
    session->now = now;
    if (session->ui.resign_debounce > 0) {
        session->ui.resign_debounce -= elapsed;
        if (session->ui.resign_debounce <= 0) session->due.redraw = true;
    }
    if (is_frozen(session)) return;
    if (session_is_moving(session)) {
        animate(session, session->animation.shown + paced);
    } else if (session_is_debouncing(session)) {
        session->ui.debounce -= elapsed;
        session->due.redraw = session->ui.debounce <= 0;
    } else {
        session->animation.rest -= paced;
        if (session->mode == &local_game_mode) local_game_run_clock(session, elapsed);
    }
}

static Millis time_to_wait(const Session *session) {
    const Mode *mode = session->mode;
    if (is_frozen(session)) return FOREVER;
    if (has_review_to_work_out(session)) return 0;
    if (session_is_moving(session)) return FRAME_MS;
    if (session_is_debouncing(session)) return session->ui.debounce;
    if (mode->has_next_move(session))
        return (Millis)ceil(fmax(0, session->animation.rest) / speed_factor(session->preferences.speed));
    return mode->until_clock_changes ? mode->until_clock_changes(session) : FOREVER;
}

/* The odds and the last sound would give a move away, so they wait until it has been seen. */
static void reveal_outcome(Session *session) {
    const Match *match = &session->match;
    if (session->ui.showing_odds && !session->odds_known) {
        if (match_is_over(match))
            session->odds = odds_certain(match_winner(match));
        else
            session->odds = opinion_odds(session_advisor(session), moment_of(match));
        session->odds_known = session->due.redraw = true;
    }
    if (session->animation.end_sound_due)
        session->due.cues |= BIT(session_celebrates(session) ? CUE_WIN : CUE_END);
    session->animation.end_sound_due = false;
    early_end_announce(session);
}

Effects session_finish_call(Session *session) {
    if (!session_is_moving(session)) reveal_outcome(session);
    if (session->mode == &online_game_mode) online_game_copy_clock(session);
    Effects effects = session->due;
    session->due = (Effects){0};
    if (session->preferences.muted) effects.cues = 0;
    effects.wait = time_to_wait(session);
    if (session->ui.resign_debounce > 0) effects.wait = sooner(effects.wait, session->ui.resign_debounce);
    return effects;
}

Effects session_tick(Session *session, Millis now) {
    session_pass_time(session, now);
    if (session->online) online_game_update(session);
    if (is_frozen(session)) return session_finish_call(session);

    /* If a redraw is due, a move was still being shown or has just been made. That gets its own frame. */
    bool may_move = !session->due.redraw && session->animation.rest <= 0;
    if (has_review_to_work_out(session)) {
        review_screen_work(&session->replay->screen);
        session->due.redraw = true;
    } else if (may_move && session->mode->has_next_move(session)) {
        session->mode->show_next_move(session);
        session->due.redraw = true;
    }
    return session_finish_call(session);
}

Effects session_hide(Session *session, bool hidden, Millis now) {
    session_pass_time(session, now);
    /* The clock has run since the last move was saved, and the player may never come back. */
    if (hidden && !session->ui.hidden && session->mode == &local_game_mode) session->due.save = true;
    session->ui.hidden = hidden;
    session->due.redraw = true;
    if (session->online) online_game_update(session);
    return session_finish_call(session);
}

Effects session_lose_focus(Session *session, Millis now) {
    session_pass_time(session, now);
    session->ui.unattended = session->due.redraw = true;
    return session_finish_call(session);
}

Effects session_skip_animation(Session *session, Millis now) {
    session_pass_time(session, now);
    animate(session, INFINITY);
    return session_finish_call(session);
}
