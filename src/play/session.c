#include "play/session.h"

#include "play/hint.h"

#include <math.h>

enum { FRAME_MS = 16 };

/* Before a computer's move; and before its first, so that the opening lines can be read. */
enum { REST_MS = 550, OPENING_REST_MS = 3000 };

static const double pace[SPEED_COUNT] = {0.5, 1, 3, INFINITY};

static double move_duration(const Session *session) {
    const Match *match = &session->match;
    int total = 0;
    for (int i = 0; i < match->events.count; i++)
        total += match_game(match)->look->duration(&match->events.list[i]);
    return total;
}

bool session_is_moving(const Session *session) {
    return session->shown < move_duration(session);
}

static bool is_held(const Session *session) {
    return session->paused || session->helping || session->covered;
}

static bool is_person(const Match *match, int player) {
    return match->setup.seats[player] == SEAT_HUMAN;
}

static bool needs_person(const Match *match) {
    Step step = match_next_step(match);
    return (step.kind == STEP_CHOICE || (step.kind == STEP_DIE && step.opens_move)) &&
           is_person(match, step.player);
}

bool session_is_asking(const Session *session) {
    return !session->replaying && !session_is_moving(session) && needs_person(&session->match);
}

/* True when the next move comes with no one's help. */
static bool goes_on_alone(const Session *session) {
    const Match *match = &session->match;
    if (session->replaying) return session->autoplaying && match->length < match->recorded;
    return !match_is_over(match) && !needs_person(match);
}

/* Call after any change of position, with how much of the latest move has been seen. */
static void position_changed(Session *session, double shown) {
    session->shown = session->preferences.speed == SPEED_INSTANT ? INFINITY : shown;
    session->resting = session->match.moves == 0 ? OPENING_REST_MS : REST_MS;
    session->hint = NO_ACTION;
    session->odds_known = false;
    session->notice[0] = '\0';
}

static int computer_action(Session *session) {
    const Match *match = &session->match;
    Step step = match_next_step(match);
    if (step.kind != STEP_CHOICE) return match_draw(match);
    return advisor_choose(&session->advisor, &match->state, match->setup.seats[step.player],
                          match_luck(match));
}

enum { TOO_SLOW = -3 };

/* Takes the next step, by an action or as TOO_SLOW, and all that follows in its move as far as a person's
 * choice. */
static void play(Session *session, int action) {
    Match *match = &session->match;
    double shown = match_next_step(match).opens_move ? 0 : move_duration(session);
    if (action == TOO_SLOW)
        match_apply_too_slow(match);
    else
        match_apply(match, action);
    for (;;) {
        Step step = match_next_step(match);
        if (step.kind == STEP_OVER || step.opens_move || needs_person(match)) break;
        match_apply(match, computer_action(session));
    }
    match->clock.turn = 0;
    position_changed(session, shown);
}

static void seek(Session *session, int length, double shown) {
    match_seek(&session->match, length);
    session->match.clock.turn = 0;
    position_changed(session, shown);
}

static void seek_move(Session *session, int moves, double shown) {
    seek(session, match_length_after(&session->match, moves), shown);
}

/* The nearest recorded move by a person, before the present or after it; or -1. */
static int find_persons_move(const Match *match, int direction) {
    for (int i = match->length + direction; i >= 0 && i < match->recorded; i += direction)
        if (match->history[i].opens_move && is_person(match, match->history[i].player)) return i;
    return -1;
}

/* Returns whether time ran out, for the game or for the turn. */
static bool run_clock(Session *session, Millis elapsed) {
    Match *match = &session->match;
    if (!clock_spend(match, elapsed)) return false;
    if (clock_game_left(match) > 0) {
        play(session, TOO_SLOW);
    } else {
        match_apply(match, ACTION_TIME_UP);
        position_changed(session, INFINITY);
    }
    return true;
}

static Effects pass_time(Session *session, Millis now) {
    Millis elapsed = now > session->now ? now - session->now : 0;
    Speed speed = session->preferences.speed;
    double paced = speed == SPEED_INSTANT ? INFINITY : (double)elapsed * pace[speed];
    session->now = now;
    if (is_held(session)) return (Effects){0};
    if (session_is_moving(session)) {
        session->shown += paced;
        return (Effects){.redraw = true};
    }
    if (session_is_asking(session)) {
        bool ran_out = run_clock(session, elapsed);
        return (Effects){.redraw = ran_out || clock_game_left(&session->match) != FOREVER, .save = ran_out};
    }
    session->resting -= paced;
    return (Effects){0};
}

static Millis time_to_wait(const Session *session) {
    if (is_held(session)) return FOREVER;
    if (session_is_moving(session)) return FRAME_MS;
    if (goes_on_alone(session))
        return session->resting > 0 ? (Millis)ceil(session->resting / pace[session->preferences.speed]) : 0;
    return session_is_asking(session) ? clock_until_next_second(&session->match) : FOREVER;
}

static Effects conclude(Session *session, Effects effects) {
    const Match *match = &session->match;
    if (session->showing_odds && !session->odds_known && !session_is_moving(session)) {
        session->odds = match_is_over(match) ? odds_certain(match_winner(match))
                                             : advisor_odds(&session->advisor, &match->state,
                                                            match->setup.seats, match_luck(match));
        session->odds_known = effects.redraw = true;
    }
    if (match->length == match->recorded) session->autoplaying = false;
    effects.wait = time_to_wait(session);
    return effects;
}

void session_begin(Session *session, Preferences preferences, Millis now) {
    session->advisor = (Advisor){.book = &session->match.book};
    session->preferences = preferences;
    session->now = now;
    session->replaying = session->autoplaying = session->paused = session->helping = false;
    session->covered = session->showing_odds = false;
    position_changed(session, INFINITY);
}

void session_begin_replay(Session *session, Preferences preferences, Millis now) {
    session_begin(session, preferences, now);
    session->replaying = true;
    seek_move(session, 0, INFINITY);
}

void session_end(Session *session) {
    advisor_forget(&session->advisor);
}

Effects session_tick(Session *session, Millis now) {
    Effects effects = pass_time(session, now);
    const Match *match = &session->match;
    bool due = !effects.redraw && !is_held(session) && session->resting <= 0;
    if (due && goes_on_alone(session)) {
        if (session->replaying)
            seek_move(session, match->moves + 1, 0);
        else
            play(session, computer_action(session));
        effects = (Effects){.redraw = true, .save = !session->replaying};
    }
    return conclude(session, effects);
}

Effects session_cover(Session *session, bool covered, Millis now) {
    Effects effects = pass_time(session, now);
    effects.redraw = true;
    effects.save |= covered && !session->covered && !session->replaying;
    session->covered = covered;
    return conclude(session, effects);
}

bool session_allows(const Session *session, Verb verb) {
    const Match *match = &session->match;
    bool playing = !session->replaying, over = match_is_over(match), ahead = match->length < match->recorded;
    if (session->covered) return verb == DO_QUIT;
    if (session->paused || session->helping)
        return verb == DO_QUIT || verb == DO_HELP || verb == DO_MENU ||
               (verb == DO_PAUSE && !session->helping);
    switch (verb) {
    case DO_ACT:
    case DO_HINT: return session_is_asking(session);
    case DO_FORWARD:
    case DO_LAST:
    case DO_AUTOPLAY: return session->replaying && ahead;
    case DO_BACK:
    case DO_FIRST: return session->replaying && match->moves > 0;
    case DO_AGAIN:
    case DO_MENU: return playing && over && !session_is_moving(session);
    case DO_UNDO: return playing && !match->timed_out && find_persons_move(match, -1) >= 0;
    case DO_REDO: return playing && ahead;
    case DO_PAUSE: return playing ? !over : session->autoplaying;
    default: return true;
    }
}

static bool act(Session *session, int action) {
    Step step = match_next_step(&session->match);
    if (step.kind == STEP_DIE ? action != NO_ACTION : action < 0 || action >= step.outcomes) return false;
    play(session, step.kind == STEP_DIE ? match_draw(&session->match) : action);
    return true;
}

static void redo(Session *session) {
    int next = find_persons_move(&session->match, +1);
    seek(session, next < 0 ? session->match.recorded : next, INFINITY);
}

static void change_speed(Session *session, int change) {
    static const char *const news[SPEED_COUNT] = {N_("Speed: slow."), N_("Speed: normal."),
                                                  N_("Speed: fast."), N_("Speed: instant.")};
    Preferences *preferences = &session->preferences;
    preferences->speed = (Speed)clamp_int((int)preferences->speed + change, 0, SPEED_COUNT - 1);
    text_add(TEXT_IN(preferences->lang, session->notice), tr(preferences->lang, news[preferences->speed]));
}

static void give_hint(Session *session) {
    Frame frame;
    session_frame(session, &frame);
    session->hint =
        hint_give(&session->advisor, &session->match, &frame, TEXT_IN(frame.lang, session->notice));
}

/* Returns whether there is something new to save. */
static bool obey(Session *session, Command command) {
    const Match *match = &session->match;
    switch (command.verb) {
    case DO_ACT: return act(session, command.action);
    case DO_UNDO: seek(session, find_persons_move(match, -1), INFINITY); return true;
    case DO_REDO: redo(session); return true;
    case DO_FORWARD: seek_move(session, match->moves + 1, 0); break;
    case DO_BACK: seek_move(session, match->moves - 1, INFINITY); break;
    case DO_FIRST: seek_move(session, 0, INFINITY); break;
    case DO_LAST: seek(session, match->recorded, INFINITY); break;
    case DO_AUTOPLAY:
        session->autoplaying = !session->autoplaying;
        session->resting = 0;
        break;
    case DO_HINT: give_hint(session); break;
    case DO_ODDS: session->showing_odds = !session->showing_odds; break;
    case DO_PAUSE: session->paused = !session->paused; break;
    case DO_FASTER: change_speed(session, +1); break;
    case DO_SLOWER: change_speed(session, -1); break;
    case DO_HELP: session->helping = true; break;
    default: break;
    }
    if (command.verb >= DO_FORWARD && command.verb <= DO_LAST) session->autoplaying = false;
    return false;
}

static Leave destination(Verb verb) {
    return verb == DO_QUIT    ? LEAVE_TO_QUIT
           : verb == DO_AGAIN ? LEAVE_TO_PLAY
           : verb == DO_MENU  ? LEAVE_TO_MENU
                              : LEAVE_NOT;
}

Effects session_command(Session *session, Command command, Millis now) {
    /* Judged on what the player saw: a key pressed while things moved, or too late, makes no move. */
    bool allowed = session_allows(session, command.verb);
    Effects effects = pass_time(session, now);
    if (effects.save && command.verb != DO_QUIT) allowed = false;
    effects.redraw = true;
    if (session->covered && !allowed) return conclude(session, effects);

    if (allowed) effects.leave = destination(command.verb);
    if (session->helping) {
        session->helping = allowed = false;
    } else if (session_is_moving(session)) {
        session->shown = INFINITY;
    } else if (command.verb == DO_NOTHING || command.verb == DO_ACT) {
        session->resting = 0;
    }
    if (allowed) effects.save |= obey(session, command);
    return conclude(session, effects);
}

void session_frame(const Session *session, Frame *frame) {
    const Match *match = &session->match;
    match_frame(match, session->preferences.lang, frame);
    frame->moving = session_is_moving(session);
    frame->asking = session_is_asking(session);
    frame->hint = session->hint;
    frame->input = session->preferences.input;
    double left = session->shown;
    for (int i = 0; i < match->events.count; i++) {
        int duration = match_game(match)->look->duration(&match->events.list[i]);
        frame->progress[i] = left >= duration ? 1 : left > 0 ? left / duration : 0;
        left -= duration;
    }
}
