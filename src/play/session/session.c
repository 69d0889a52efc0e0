#include "play/session/session.h"

#include "play/session/hint.h"

#include <math.h>

enum { FRAME_MS = 16 };

/* Beginning and ending. */

void session_end(Session *session) {
    if (session->replay) replay_end(session);
    if (session->dealer) dealer_end(session->dealer);
    advisor_forget(&session->advisor);
    free(session->dealer);
    free(session->online);
    session->dealer = NULL;
    session->online = NULL;
    session->mode = NULL;
    session->ui = (UiState){.unattended = true};
}

static void reset(Session *session, Preferences preferences, Millis now) {
    session_end(session);
    session->preferences = session->remembered = preferences;
    session->now = now;
    session->advisor = (Advisor){.book = &session->match.book};
    session->ended_here = false;
    session->score = (Score){0};
    session->record = (WinRecord){0};
    session->due = (Effects){.remember = true}; /* so that the front end fetches the record */
}

void session_begin(Session *session, Preferences preferences, Millis now) {
    reset(session, preferences, now);
    local_game_begin(session);
}

void session_begin_replay(Session *session, Preferences preferences, Millis now) {
    reset(session, preferences, now);
    session->people = setup_people(&session->match.setup);
    replay_begin(session);
}

void session_begin_review(Session *session, Preferences preferences, Millis now) {
    session_begin_replay(session, preferences, now);
    session->replay->view = REPLAY_REVIEWING;
}

void session_begin_rematch(Session *session, uint64_t seed, Millis now) {
    session_end(session);
    Score score = score_for_rematch(session->score, &session->match);
    Setup setup = setup_again(session->match.setup, seed);
    match_start(&session->match, &setup);
    session_begin(session, session->preferences, now);
    session->score = score;
}

void session_begin_at_table(Session *session, TableClient *client, Preferences preferences, Millis now) {
    reset(session, preferences, now);
    online_game_begin(session, client);
}

const Match *session_match_to_save(const Session *session) {
    if (session->replay) return &session->replay->screen.whole;
    if (!session->online || match_is_over(&session->match)) return &session->match;
    const TableClient *client = session->online->client;
    return client->state.status == TABLE_OVER ? &client->match : NULL;
}

/* Time. Every call that returns effects begins with pass_time, and ends with finish_call. */

static bool is_covered(const Session *session) {
    return session->ui.paused || session->ui.helping || session->ui.hidden;
}

static bool is_frozen(const Session *session) {
    return session->mode->can_pause ? is_covered(session) : session->ui.hidden;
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
static void pass_time(Session *session, Millis now) {
    Millis elapsed = now > session->now ? now - session->now : 0;
    Speed speed = session->preferences.speed;
    double paced = speed == SPEED_INSTANT ? INFINITY : (double)elapsed * speed_factor(speed);
    session->now = now;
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
        session->odds = match_is_over(match) ? odds_certain(match_winner(match))
                                             : advisor_odds(session_advisor(session), &match->state,
                                                            match->setup.seats, match_random_bits(match));
        session->odds_known = session->due.redraw = true;
    }
    if (session->animation.end_sound_due)
        session->due.cues |= BIT(session_celebrates(session) ? CUE_WIN : CUE_END);
    session->animation.end_sound_due = false;
}

static Effects finish_call(Session *session) {
    if (!session_is_moving(session)) reveal_outcome(session);
    if (session->mode == &online_game_mode) online_game_copy_clock(session);
    Effects effects = session->due;
    session->due = (Effects){0};
    if (session->preferences.muted) effects.cues = 0;
    effects.wait = time_to_wait(session);
    return effects;
}

Effects session_tick(Session *session, Millis now) {
    pass_time(session, now);
    if (session->online) online_game_update(session);
    if (is_frozen(session)) return finish_call(session);

    /* If a redraw is due, a move was still being shown or has just been made. That gets its own frame. */
    bool may_move = !session->due.redraw && session->animation.rest <= 0;
    if (has_review_to_work_out(session)) {
        review_screen_work(&session->replay->screen);
        session->due.redraw = true;
    } else if (may_move && session->mode->has_next_move(session)) {
        session->mode->show_next_move(session);
        session->due.redraw = true;
    }
    return finish_call(session);
}

Effects session_hide(Session *session, bool hidden, Millis now) {
    pass_time(session, now);
    /* The clock has run since the last move was saved, and the player may never come back. */
    if (hidden && !session->ui.hidden && session->mode == &local_game_mode) session->due.save = true;
    session->ui.hidden = hidden;
    session->due.redraw = true;
    if (session->online) online_game_update(session);
    return finish_call(session);
}

Effects session_lose_focus(Session *session, Millis now) {
    pass_time(session, now);
    session->ui.unattended = session->due.redraw = true;
    return finish_call(session);
}

Effects session_skip_animation(Session *session, Millis now) {
    pass_time(session, now);
    animate(session, INFINITY);
    return finish_call(session);
}

/* Commands. */

void session_frame(const Session *session, Frame *frame) {
    const Match *match = &session->match;
    const Replay *replay = session->replay;
    frame_of_match(match, session->preferences.lang, frame);
    frame->moving = session_is_moving(session);
    frame->asking = replay ? replay->at_mistake : session_is_asking(session);
    frame->hint = session->ui.hint;
    frame->input = session->preferences.input;
    frame->upright = session->preferences.upright;
    frame->drawn = frame->input != INPUT_LINES;
    if (!replay || replay->returns_to) frame_speak_to_player(&match->setup, frame);
    pace_progress(match, session->animation.shown, frame);
}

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
        session_set_notice(session, "");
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
    if (ui->paused || ui->helping)
        return verb == DO_HELP || verb == DO_MENU || (verb == DO_PAUSE && !ui->helping);
    if (verb == DO_NOTHING || verb == DO_FASTER || verb == DO_SLOWER || verb == DO_HELP) return true;
    return session->mode->allows(session, verb);
}

static void obey(Session *session, Command command) {
    if (!session->replay && (command.verb == DO_REPLAY || command.verb == DO_REVIEW)) replay_begin(session);
    switch (command.verb) {
    case DO_HINT: give_hint(session); break;
    case DO_ODDS: session->ui.showing_odds = !session->ui.showing_odds; break;
    case DO_PAUSE: session->ui.paused = !session->ui.paused; break;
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
    bool was_debouncing = session_is_debouncing(session), was_covered = is_covered(session);
    int length_seen = session->match.length;
    pass_time(session, now);
    session->due.redraw = true;

    bool clock_has_moved = session->match.length != length_seen;
    if (clock_has_moved && command.verb != DO_QUIT) allowed = false;
    if (session->ui.hidden && !allowed) return finish_call(session);
    if (allowed) session->due.leave = leave_by(session, command.verb);

    if (session->ui.helping) {
        session->ui.helping = false;
    } else {
        hurry(session, command.verb, was_debouncing);
        if (allowed) obey(session, command);
    }
    if (!is_covered(session)) session->ui.unattended = false;
    if (!is_covered(session) && was_covered) session_debounce(session);
    return finish_call(session);
}
