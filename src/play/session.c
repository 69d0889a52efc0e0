#include "play/session.h"

#include "play/hint.h"

#include <math.h>

enum { FRAME_MS = 16 };

/* Before a computer's move; and before its first, so that the opening lines can be read. */
enum { REST_MS = 550, OPENING_REST_MS = 3000 };

/* A new question or result takes no answer for a moment, nor until hurried taps have stopped for a while. */
enum { GUARD_MS = 600, QUIET_MS = 350 };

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
    return session->paused || session->helping || session->hidden;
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

bool session_is_guarded(const Session *session) {
    return session->guard > 0 && !session_is_moving(session) &&
           (match_is_over(&session->match) || needs_person(&session->match));
}

/* A turn that was taken back is played again off the clock, and the furthest turn keeps the time that it has
 * used. Otherwise the leader could use up the game's time by undoing. */
bool session_clock_stands(const Session *session) {
    return session_is_asking(session) && (session->clock_waits || session->match.length < session->furthest);
}

/* A dialogue is never guarded, since a script's lines come at once. */
static void raise_guard(Session *session) {
    if (session->preferences.input != INPUT_LINES && !session->replaying) session->guard = GUARD_MS;
}

void session_guard(Session *session) {
    Step step = match_next_step(&session->match);
    if (step.kind == STEP_OVER || (step.kind == STEP_CHOICE && needs_person(&session->match)))
        raise_guard(session);
}

/* True when the next move comes with no one's help. */
static bool goes_on_alone(const Session *session) {
    const Match *match = &session->match;
    if (session->replaying) return session->autoplaying && match->length < match->recorded;
    return !match_is_over(match) && !needs_person(match);
}

Text session_new_notice(Session *session) {
    session->hinting = false;
    return *TEXT_IN(session->preferences.lang, session->notice);
}

/* Call after any change of position, with how much of the latest move has been seen. */
static void position_changed(Session *session, double shown) {
    session->shown = session->preferences.speed == SPEED_INSTANT ? INFINITY : shown;
    session->resting = session->match.moves == 0 ? OPENING_REST_MS : REST_MS;
    session->hint = NO_ACTION;
    session->odds_known = false;
    session_new_notice(session);
    Step step = match_next_step(&session->match);
    if (step.kind == STEP_OVER || !step.opens_move) session_guard(session);
}

static int computer_action(Session *session) {
    const Match *match = &session->match;
    Step step = match_next_step(match);
    if (step.kind != STEP_CHOICE) return match_seeded_action(match);
    return advisor_choose(&session->advisor, &match->state, match->setup.seats[step.player],
                          match_random_bits(match));
}

/* How much of the latest move has been seen, once the next step is taken: none of a new move, and otherwise
 * all that has happened in it so far. */
static double shown_after_step(const Session *session) {
    return match_next_step(&session->match).opens_move ? 0 : move_duration(session);
}

/* After a step, takes all that follow in its move, as far as a person's choice. */
static void finish_move(Session *session, double shown) {
    Match *match = &session->match;
    for (;;) {
        Step step = match_next_step(match);
        if (step.kind == STEP_OVER || step.opens_move || needs_person(match)) break;
        match_apply(match, computer_action(session));
    }
    if (match->length > session->furthest) match->clock.turn = 0;
    session->furthest = max_int(session->furthest, match->length);
    position_changed(session, shown);
}

/* False, and nothing changes, if the match does not allow the action. */
static bool play(Session *session, int action) {
    double shown = shown_after_step(session);
    if (!match_try(&session->match, action)) return false;
    finish_move(session, shown);
    return true;
}

static void play_too_slow(Session *session) {
    double shown = shown_after_step(session);
    match_apply_too_slow(&session->match);
    finish_move(session, shown);
    raise_guard(session);
}

static void seek(Session *session, int length, double shown) {
    match_seek(&session->match, length);
    session->guard = 0;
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
        play_too_slow(session);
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
    if (session_is_guarded(session)) {
        session->guard -= elapsed;
        return (Effects){.redraw = session->guard <= 0};
    }
    if (session_is_asking(session) && !session_clock_stands(session)) {
        bool ran_out = run_clock(session, elapsed);
        return (Effects){.redraw = ran_out || clock_game_left(&session->match) != FOREVER, .save = ran_out};
    }
    session->resting -= paced;
    return (Effects){0};
}

static Millis time_to_wait(const Session *session) {
    if (is_held(session)) return FOREVER;
    if (session_is_moving(session)) return FRAME_MS;
    if (session_is_guarded(session)) return session->guard;
    if (session_clock_stands(session)) return FOREVER;
    if (goes_on_alone(session))
        return session->resting > 0 ? (Millis)ceil(session->resting / pace[session->preferences.speed]) : 0;
    return session_is_asking(session) ? clock_until_next_second(&session->match) : FOREVER;
}

static Effects conclude(Session *session, Effects effects) {
    const Match *match = &session->match;
    if (session->showing_odds && !session->odds_known && !session_is_moving(session)) {
        session->odds = match_is_over(match) ? odds_certain(match_winner(match))
                                             : advisor_odds(&session->advisor, &match->state,
                                                            match->setup.seats, match_random_bits(match));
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
    session->hidden = session->showing_odds = false;
    session->clock_waits = true;
    session->furthest = session->match.length;
    session->guard = 0;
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
    /* A redraw means that a move was still being shown, or has just been made: that gets its own frame. */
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

Effects session_hide(Session *session, bool hidden, Millis now) {
    Effects effects = pass_time(session, now);
    effects.redraw = true;
    effects.save |= hidden && !session->hidden && !session->replaying;
    session->hidden = hidden;
    return conclude(session, effects);
}

Effects session_lose_focus(Session *session, Millis now) {
    Effects effects = pass_time(session, now);
    session->clock_waits = effects.redraw = true;
    return conclude(session, effects);
}

Effects session_skip_animation(Session *session, Millis now) {
    Effects effects = pass_time(session, now);
    session->shown = INFINITY;
    effects.redraw = true;
    return conclude(session, effects);
}

bool session_allows(const Session *session, Verb verb) {
    const Match *match = &session->match;
    bool playing = !session->replaying, over = match_is_over(match), ahead = match->length < match->recorded;
    if (session->hidden) return verb == DO_QUIT;
    if (session->paused || session->helping)
        return verb == DO_QUIT || verb == DO_HELP || verb == DO_MENU ||
               (verb == DO_PAUSE && !session->helping);
    switch (verb) {
    case DO_ACT: return session_is_asking(session) && !session_is_guarded(session);
    case DO_HINT: return session_is_asking(session);
    case DO_FORWARD:
    case DO_LAST:
    case DO_AUTOPLAY: return session->replaying && ahead;
    case DO_BACK:
    case DO_FIRST: return session->replaying && match->moves > 0;
    case DO_AGAIN:
    case DO_MENU: return playing && over && !session_is_moving(session) && !session_is_guarded(session);
    case DO_UNDO: return playing && !match->timed_out && find_persons_move(match, -1) >= 0;
    case DO_REDO: return playing && ahead;
    /* On a screen the pause is also the way out. In a dialogue it only holds what is running. */
    case DO_PAUSE:
        return session->preferences.input != INPUT_LINES || (playing ? !over : session->autoplaying);
    default: return true;
    }
}

static bool act(Session *session, int action) {
    Step step = match_next_step(&session->match);
    if (step.kind == STEP_CHOICE) return step_offers(step, action) && play(session, action);
    /* A person only says when to roll. The seed says what comes. */
    return action == NO_ACTION && play(session, match_seeded_action(&session->match));
}

static void undo(Session *session) {
    seek(session, find_persons_move(&session->match, -1), INFINITY);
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
    Text notice = session_new_notice(session);
    text_add(&notice, tr(preferences->lang, news[preferences->speed]));
}

static void give_hint(Session *session) {
    Frame frame;
    session_frame(session, &frame);
    Text notice = session_new_notice(session);
    session->hint = hint_give(&session->advisor, &session->match, &frame, &notice);
    session->hinting = true;
}

void session_prefer(Session *session, Preferences preferences) {
    Preferences before = session->preferences;
    session->preferences = preferences;
    if (before.lang == preferences.lang && before.input == preferences.input &&
        before.upright == preferences.upright)
        return;
    if (session->hinting)
        give_hint(session);
    else
        session_new_notice(session);
}

/* Returns whether there is something new to save. */
static bool obey(Session *session, Command command) {
    const Match *match = &session->match;
    switch (command.verb) {
    case DO_ACT: return act(session, command.action);
    case DO_UNDO: undo(session); return true;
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
    switch (verb) {
    case DO_QUIT: return LEAVE_TO_QUIT;
    case DO_AGAIN: return LEAVE_TO_PLAY;
    case DO_MENU: return LEAVE_TO_MENU;
    default: return LEAVE_NOT;
    }
}

/* Any key ends the animation that is running. If none is, one with no other use ends the computer's rest, and
 * keeps a guard up. */
static void hurry(Session *session, Verb verb, bool was_guarded) {
    bool impatient = verb == DO_NOTHING || verb == DO_ACT || verb == DO_AGAIN || verb == DO_MENU;
    if (session_is_moving(session))
        session->shown = INFINITY;
    else if (impatient)
        session->resting = 0;
    if (impatient && was_guarded && session->guard < QUIET_MS) session->guard = QUIET_MS;
}

Effects session_command(Session *session, Command command, Millis now) {
    /* A command is judged on what the player saw, and so before time passes: a key that was pressed while a
     * piece moved makes no move, even if that animation would have ended by now. */
    bool allowed = session_allows(session, command.verb);
    bool was_guarded = session_is_guarded(session), was_held = is_held(session);
    Effects effects = pass_time(session, now);
    effects.redraw = true;

    /* Passing time asks for a save only when the clock has made a move. The command was meant for the
     * position before that one. */
    bool came_too_late = effects.save && command.verb != DO_QUIT;
    if (came_too_late) allowed = false;
    if (session->hidden && !allowed) return conclude(session, effects);
    if (allowed) effects.leave = destination(command.verb);

    if (session->helping) {
        session->helping = false;
    } else {
        hurry(session, command.verb, was_guarded);
        if (allowed && obey(session, command)) effects.save = true;
    }
    if (!is_held(session)) session->clock_waits = false;
    if (!is_held(session) && was_held) session_guard(session);
    return conclude(session, effects);
}

/* From 0 to 1, for an event of this duration of which so much has been shown. That may be negative, or more.
 */
static double progress_of(double shown, int duration) {
    if (shown >= duration) return 1;
    return shown > 0 ? shown / duration : 0;
}

void session_frame(const Session *session, Frame *frame) {
    const Match *match = &session->match;
    frame_of_match(match, session->preferences.lang, frame);
    frame->moving = session_is_moving(session);
    frame->asking = session_is_asking(session);
    frame->hint = session->hint;
    frame->input = session->preferences.input;
    frame->upright = session->preferences.upright;
    frame->drawn = frame->input != INPUT_LINES;
    if (!session->replaying) frame_speak_to_player(&match->setup, frame);
    double left = session->shown;
    for (int i = 0; i < match->events.count; i++) {
        int duration = match_game(match)->look->duration(&match->events.list[i]);
        frame->progress[i] = progress_of(left, duration);
        left -= duration;
    }
}
