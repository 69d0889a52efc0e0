/* The controller, as time passes. */
#include "play/session/flow.h"
#include "play/session/table.h"

#include <math.h>

enum { FRAME_MS = 16, AUDIBLE_SECONDS = 5 };

bool session_is_moving(const Session *session) {
    return session->shown < pace_duration(&session->match);
}

bool flow_is_covered(const Session *session) {
    return session->paused || session->helping || session->hidden;
}

static bool follows_table(const Session *session) {
    return session->guest && !session->replaying;
}

/* A table has no private pause. */
static bool is_held(const Session *session) {
    return follows_table(session) ? session->hidden : flow_is_covered(session);
}

static bool needs_person(const Session *session) {
    return step_is_for(match_next_step(&session->match), session->dealer.people) &&
           (!follows_table(session) || table_takes_move(session));
}

bool session_is_asking(const Session *session) {
    return !session->replaying && !session_is_moving(session) && needs_person(session);
}

bool session_is_guarded(const Session *session) {
    return session->guard > 0 && !session_is_moving(session) &&
           (match_is_over(&session->match) || needs_person(session) || table_is_idle(session));
}

/* A turn that was taken back is played again off the clock, and the furthest turn keeps the time that it has
 * used. Otherwise the leader could use up the game's time by undoing. */
bool session_clock_stands(const Session *session) {
    return session_is_asking(session) && !session->guest &&
           (session->clock_waits || session->match.length < session->dealer.furthest);
}

/* A dialogue is never guarded, since a script's lines come at once. */
static void raise_guard(Session *session) {
    if (session->preferences.input != INPUT_LINES && !session->replaying) session->guard = GUARD_MS;
}

void session_guard(Session *session) {
    Step step = match_next_step(&session->match);
    if (step.kind == STEP_OVER || (step.kind == STEP_CHOICE && needs_person(session)) ||
        table_is_idle(session))
        raise_guard(session);
}

/* True when the next move comes with no one's help. */
static bool goes_on_alone(const Session *session) {
    const Match *match = &session->match;
    if (session->replaying) return session->autoplaying && match->length < match->recorded;
    if (session->guest) return match->length < match->recorded;
    return !match_is_over(match) && !needs_person(session);
}

Text session_new_notice(Session *session) {
    session->hinting = false;
    return *TEXT_IN(session->preferences.lang, session->notice);
}

static void position_changed(Session *session, double shown) {
    session->shown = session->preferences.speed == SPEED_INSTANT ? INFINITY : shown;
    session->resting = session->match.moves == 0 ? OPENING_REST_MS : REST_MS;
    session->hint = NO_ACTION;
    session->odds_known = session->at_mistake = session->ends_soon = false;
    session_new_notice(session);
    Step step = match_next_step(&session->match);
    if (step.kind == STEP_OVER || !step.opens_move) session_guard(session);
    /* At a table, a person's move has been waited for already. */
    if (follows_table(session) && step_is_for(step, setup_people(&session->match.setup)))
        session->resting = 0;
}

void flow_moved(Session *session, double shown) {
    journal_note(&session->journal, &session->match, session->preferences.lang);
    position_changed(session, shown);
    session->ends_soon = match_is_over(&session->match);
    if (session->ends_soon && session->dealer.people) session->ended_here = session->due.remember = true;
}

void flow_seek(Session *session, int length, double shown) {
    match_seek(&session->match, length);
    journal_rewrite(&session->journal, &session->match, session->preferences.lang);
    session->guard = 0;
    position_changed(session, shown);
}

void flow_seek_move(Session *session, int moves, double shown) {
    flow_seek(session, match_length_after(&session->match, moves), shown);
}

static void sound_last_seconds(Session *session, int seconds_before) {
    int left = clock_seconds(clock_left(&session->match));
    if (left < seconds_before && left > 0 && left <= AUDIBLE_SECONDS) session->due.cues |= BIT(CUE_SECOND);
}

/* Returns whether it has moved. */
static bool copy_tables_clock(Session *session) {
    Match *match = &session->match;
    int seconds = clock_seconds(clock_left(match)), used = match->clock.game;
    match->clock = guest_clock(session->guest, session->now);
    if (session_is_asking(session)) sound_last_seconds(session, seconds);
    return match->clock.game != used;
}

/* Returns whether time ran out, for the game or for the turn. */
static bool run_clock(Session *session, Millis elapsed) {
    const Match *match = &session->match;
    int seen = pace_seen_at_next_step(match), seconds = clock_seconds(clock_left(match));
    Timing timing = dealer_spend(&session->dealer, elapsed);
    if (timing == IN_TIME) {
        sound_last_seconds(session, seconds);
        return false;
    }
    flow_moved(session, timing == OUT_OF_GAME_TIME ? INFINITY : (double)seen);
    raise_guard(session);
    return true;
}

Effects flow_pass_time(Session *session, Millis now) {
    Millis elapsed = now > session->now ? now - session->now : 0;
    Speed speed = session->preferences.speed;
    double paced = speed == SPEED_INSTANT ? INFINITY : (double)elapsed * speed_factor(speed);
    session->now = now;
    if (is_held(session)) return (Effects){0};
    if (session_is_moving(session)) {
        session->due.cues |= pace_cues(&session->match, session->shown, session->shown + paced);
        session->shown += paced;
        return (Effects){.redraw = true};
    }
    if (session_is_guarded(session)) {
        session->guard -= elapsed;
        return (Effects){.redraw = session->guard <= 0};
    }
    if (session_is_asking(session) && !session_clock_stands(session) && !session->guest) {
        bool ran_out = run_clock(session, elapsed);
        return (Effects){.redraw = ran_out || clock_game_left(&session->match) != FOREVER, .save = ran_out};
    }
    session->resting -= paced;
    return (Effects){0};
}

static bool is_working(const Session *session) {
    return session->reviewing && !hindsight_is_ready(&session->hindsight) && !is_held(session);
}

static Millis until_tables_clock_moves(const Session *session) {
    const Guest *guest = session->guest;
    if (guest_clock_runs(guest, session->now))
        return clock_left(&session->match) == 0 ? FOREVER : clock_until_next_second(&session->match);
    Millis start = guest->heard + guest->news.clock_starts - session->now;
    return guest->news.clock_starts != FOREVER && start > 0 ? start : FOREVER;
}

static Millis time_to_wait(const Session *session) {
    if (is_held(session)) return FOREVER;
    if (is_working(session)) return 0;
    if (session_is_moving(session)) return FRAME_MS;
    if (session_is_guarded(session)) return session->guard;
    if (session_clock_stands(session)) return FOREVER;
    if (goes_on_alone(session))
        return (Millis)ceil(fmax(0, session->resting) / speed_factor(session->preferences.speed));
    if (follows_table(session)) return until_tables_clock_moves(session);
    return session_is_asking(session) ? clock_until_next_second(&session->match) : FOREVER;
}

static void find_odds(Session *session) {
    const Match *match = &session->match;
    session->odds = match_is_over(match) ? odds_certain(match_winner(match))
                                         : advisor_odds(&session->dealer.advisor, &match->state,
                                                        match->setup.seats, match_random_bits(match));
    session->odds_known = true;
}

bool session_celebrates(const Session *session) {
    int winner = match_winner(&session->match);
    return winner != NOBODY && (session->dealer.people & BIT(winner));
}

Effects flow_conclude(Session *session, Effects effects) {
    const Match *match = &session->match;
    bool seen = !session_is_moving(session);
    if (session->showing_odds && !session->odds_known && seen) {
        find_odds(session);
        effects.redraw = true;
    }
    if (session->ends_soon && seen) {
        session->due.cues |= BIT(session_celebrates(session) ? CUE_WIN : CUE_END);
        session->ends_soon = false;
    }
    if (match->length == match->recorded) session->autoplaying = false;
    if (follows_table(session) && copy_tables_clock(session)) effects.redraw = true;
    effects.cues = session->preferences.muted ? 0 : session->due.cues;
    effects.remember = session->due.remember;
    session->due = (Effects){0};
    effects.wait = time_to_wait(session);
    return effects;
}

void session_begin(Session *session, Preferences preferences, Millis now) {
    dealer_begin(&session->dealer, &session->match);
    session->preferences = session->remembered = preferences;
    session->now = now;
    session->guest = NULL;
    session->replaying = session->autoplaying = session->has_result = session->reviewing = false;
    session->paused = session->helping = session->hidden = session->showing_odds = session->ended_here =
        false;
    session->clock_waits = true;
    session->score = (Score){0};
    session->record = (Record){0};
    session->due = (Effects){.remember = true}; /* which fetches the record */
    flow_seek(session, session->match.length, INFINITY);
}

void flow_look_back(Session *session) {
    hindsight_begin(&session->hindsight, &session->match);
    session->replaying = true;
}

void session_begin_replay(Session *session, Preferences preferences, Millis now) {
    session_begin(session, preferences, now);
    flow_look_back(session);
    flow_seek_move(session, 0, INFINITY);
}

void session_begin_review(Session *session, Preferences preferences, Millis now) {
    session_begin_replay(session, preferences, now);
    session->reviewing = true;
}

void session_begin_rematch(Session *session, uint64_t seed, Millis now) {
    session_end(session);
    Score score = score_for_rematch(session->score, &session->match);
    Setup setup = setup_again(session->match.setup, seed);
    match_start(&session->match, &setup);
    session_begin(session, session->preferences, now);
    session->score = score;
}

void session_end(Session *session) {
    if (session->replaying) match_seek(&session->match, session->hindsight.whole.length);
    session->replaying = session->reviewing = session->at_mistake = false;
    hindsight_end(&session->hindsight);
    dealer_end(&session->dealer);
}

const Match *session_kept_match(const Session *session) {
    if (session->replaying) return &session->hindsight.whole;
    const Guest *guest = session->guest;
    if (!guest || match_is_over(&session->match)) return &session->match;
    return guest->news.status == TABLE_OVER ? &guest->match : NULL;
}

static void go_on(Session *session) {
    if (session->replaying) {
        flow_seek_move(session, session->match.moves + 1, 0);
        return;
    }
    if (session->guest) {
        table_go_on(session);
        return;
    }
    int seen = pace_seen_at_next_step(&session->match);
    dealer_move(&session->dealer);
    flow_moved(session, seen);
}

/* Not for a command, which is meant for the position that the player sees. */
static Effects with_news(Session *session, Effects effects) {
    if (!session->guest) return effects;
    Effects news = table_hear(session);
    return (Effects){.redraw = effects.redraw || news.redraw, .save = news.save, .leave = news.leave};
}

Effects session_tick(Session *session, Millis now) {
    Effects effects = with_news(session, flow_pass_time(session, now));
    /* A redraw means that a move was still being shown, or has just been made: that gets its own frame. */
    bool due = !effects.redraw && !is_held(session) && session->resting <= 0;
    if (is_working(session)) {
        hindsight_work(&session->hindsight);
        effects.redraw = true;
    } else if (due && goes_on_alone(session)) {
        go_on(session);
        effects.redraw = true;
        effects.save |= !session->replaying && !session->guest;
    }
    return flow_conclude(session, effects);
}

Effects session_hide(Session *session, bool hidden, Millis now) {
    Effects effects = flow_pass_time(session, now);
    effects.redraw = true;
    effects.save |= hidden && !session->hidden && !session->replaying;
    session->hidden = hidden;
    return flow_conclude(session, with_news(session, effects));
}

Effects session_lose_focus(Session *session, Millis now) {
    Effects effects = flow_pass_time(session, now);
    session->clock_waits = effects.redraw = true;
    return flow_conclude(session, effects);
}

Effects session_skip_animation(Session *session, Millis now) {
    Effects effects = flow_pass_time(session, now);
    if (session_is_moving(session)) session->due.cues |= pace_cues(&session->match, session->shown, INFINITY);
    session->shown = INFINITY;
    effects.redraw = true;
    return flow_conclude(session, effects);
}

void session_frame(const Session *session, Frame *frame) {
    const Match *match = &session->match;
    frame_of_match(match, session->preferences.lang, frame);
    frame->moving = session_is_moving(session);
    frame->asking = session_is_asking(session) || session->at_mistake;
    frame->hint = session->hint;
    frame->input = session->preferences.input;
    frame->upright = session->preferences.upright;
    frame->drawn = frame->input != INPUT_LINES;
    if (!session->replaying || session->has_result) frame_speak_to_player(&match->setup, frame);
    pace_progress(match, session->shown, frame);
}
