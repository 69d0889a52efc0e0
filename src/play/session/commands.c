/* The controller, as the player commands it. */
#include "play/session/flow.h"
#include "play/session/hint.h"
#include "play/session/table.h"

#include <math.h>

/* The nearest recorded move by a person, before the present or after it; or -1. */
static int find_persons_move(const Session *session, int direction) {
    const Match *match = &session->match;
    for (int i = match->length + direction; i >= 0 && i < match->recorded; i += direction)
        if (match->history[i].opens_move && (session->dealer.people & BIT(match->history[i].player)))
            return i;
    return -1;
}

static int count_mistakes(const Session *session) {
    return session->hindsight.review.mistake_count;
}

static bool replay_allows(const Session *session, Verb verb) {
    const Match *match = &session->match;
    bool ahead = match->length < match->recorded && !session->reviewing;
    int selected = session->hindsight.selected;
    switch (verb) {
    case DO_FORWARD:
    case DO_LAST: return session->reviewing ? selected + 1 < count_mistakes(session) : ahead;
    case DO_BACK:
    case DO_FIRST: return session->reviewing ? selected > 0 : match->moves > 0;
    case DO_AUTOPLAY: return ahead;
    case DO_MISTAKE: return count_mistakes(session) > 0;
    case DO_RESULT: return session->has_result;
    case DO_PAUSE: return session->preferences.input != INPUT_LINES || session->autoplaying;
    case DO_REVIEW:
    case DO_MENU: return true;
    default: return false;
    }
}

static bool play_allows(const Session *session, Verb verb) {
    const Match *match = &session->match;
    bool over = match_is_over(match);
    switch (verb) {
    case DO_ACT: return session_is_asking(session) && !session_is_guarded(session);
    case DO_HINT: return session_is_asking(session);
    case DO_AGAIN:
    case DO_REPLAY:
    case DO_REVIEW:
    case DO_MENU: return over && !session_is_moving(session) && !session_is_guarded(session);
    case DO_UNDO: return !match->timed_out && find_persons_move(session, -1) >= 0;
    case DO_REDO: return match->length < match->recorded;
    /* On a screen the pause is also the way out. In a dialogue it only holds what is running. */
    case DO_PAUSE: return session->preferences.input != INPUT_LINES || !over;
    default: return false;
    }
}

static bool table_allows(const Session *session, Verb verb) {
    bool idle = table_is_idle(session);
    switch (verb) {
    case DO_UNDO:
    case DO_REDO: return false;
    case DO_HAND_OVER:
        return table_find_replaceable(session) != NOBODY && session->guest->errand == ERRAND_NONE;
    case DO_ACT: return play_allows(session, verb) && session->guest->errand == ERRAND_NONE;
    case DO_HINT: return play_allows(session, verb) && session->guest->news.hints;
    case DO_AGAIN: return play_allows(session, verb) && table_allows_rematch(session);
    case DO_MENU: return play_allows(session, verb) || (idle && !session_is_guarded(session));
    case DO_PAUSE: return play_allows(session, verb) && !idle;
    default: return play_allows(session, verb);
    }
}

bool session_allows(const Session *session, Verb verb) {
    if (verb == DO_QUIT || session->hidden) return verb == DO_QUIT;
    if (verb == DO_MUTE) return session->preferences.graphical;
    if (session->paused || session->helping)
        return verb == DO_HELP || verb == DO_MENU || (verb == DO_PAUSE && !session->helping);
    if (verb == DO_NOTHING || verb == DO_FASTER || verb == DO_SLOWER || verb == DO_HELP) return true;
    if (verb == DO_ODDS)
        return !session->guest || session->guest->news.hints || session->guest->news.status == TABLE_OVER;
    if (session->replaying) return replay_allows(session, verb);
    return session->guest ? table_allows(session, verb) : play_allows(session, verb);
}

static bool act(Session *session, int action) {
    if (session->guest) {
        Step step = match_next_step(&session->match);
        if (step.kind == STEP_CHOICE ? step_offers(step, action) : action == NO_ACTION)
            guest_move(session->guest, &session->match, action);
        session->resting = 0;
        return false;
    }
    int seen = pace_seen_at_next_step(&session->match);
    if (!dealer_answer(&session->dealer, action)) return false;
    flow_moved(session, seen);
    return true;
}

static void redo(Session *session) {
    int next = find_persons_move(session, +1);
    flow_seek(session, next < 0 ? session->match.recorded : next, INFINITY);
}

static void change_speed(Session *session, int change) {
    static const char *const news[SPEED_COUNT] = {N_("Speed: slow."), N_("Speed: normal."),
                                                  N_("Speed: fast."), N_("Speed: instant.")};
    Preferences *preferences = &session->preferences;
    preferences->speed = (Speed)clamp_int((int)preferences->speed + change, 0, SPEED_COUNT - 1);
    Text notice = session_new_notice(session);
    text_add(&notice, tr(preferences->lang, news[preferences->speed]));
    session->due.remember = true;
}

static void give_hint(Session *session) {
    Frame frame;
    session_frame(session, &frame);
    Text notice = session_new_notice(session);
    session->hint = hint_give(&session->dealer.advisor, &session->match, &frame, &notice);
    session->hinting = true;
}

static void show_mistake(Session *session) {
    const Hindsight *hindsight = &session->hindsight;
    const Mistake *mistake = &hindsight->review.mistakes[hindsight->selected];
    flow_seek(session, mistake->length, INFINITY);
    session->reviewing = false;
    session->at_mistake = true;
    session->hint = mistake->judgement.best;
    Text notice = session_new_notice(session);
    hindsight_add_mistake(&notice, hindsight, hindsight->selected, session->preferences.input != INPUT_LINES);
}

void session_prefer(Session *session, Preferences preferences) {
    Preferences before = session->preferences;
    session->preferences = preferences;
    if (session->guest) session->guest->lang = preferences.lang;
    session->due.remember = true;
    if (before.lang == preferences.lang && before.input == preferences.input &&
        before.upright == preferences.upright)
        return;
    journal_rewrite(&session->journal, &session->match, preferences.lang);
    if (session->hinting)
        give_hint(session);
    else if (session->at_mistake && !session->reviewing)
        show_mistake(session);
    else
        session_new_notice(session);
}

static void go_to_mistake(Session *session, int index) {
    Hindsight *hindsight = &session->hindsight;
    if (index == NO_ACTION) index = hindsight->selected + (session->at_mistake && !session->reviewing);
    hindsight->selected = max_int(index, 0) % count_mistakes(session);
    show_mistake(session);
}

static void look_back(Session *session) {
    if (session->replaying) return;
    flow_look_back(session);
    session->has_result = true;
    flow_seek_move(session, 0, INFINITY);
}

static void return_to_result(Session *session) {
    flow_seek(session, session->hindsight.whole.length, INFINITY);
    hindsight_end(&session->hindsight);
    session->replaying = session->has_result = session->reviewing = false;
    session_guard(session);
}

/* In a review, the verbs that step through moves step through its mistakes. */
static void step(Session *session, Verb verb) {
    const Match *match = &session->match;
    if (session->reviewing)
        session->hindsight.selected += verb == DO_FORWARD || verb == DO_LAST ? 1 : -1;
    else if (verb == DO_FORWARD) /* A mistake may lie inside a move, whose rest then comes first. */
        flow_seek_move(session, match->moves + match_next_step(match).opens_move,
                       pace_seen_at_next_step(match));
    else if (verb == DO_LAST)
        flow_seek(session, match->recorded, INFINITY);
    else
        flow_seek_move(session, verb == DO_BACK ? match->moves - 1 : 0, INFINITY);
}

/* Returns whether there is something new to save. */
static bool obey(Session *session, Command command) {
    Verb verb = command.verb;
    if (verb >= DO_FORWARD && verb <= DO_RESULT)
        session->autoplaying = verb == DO_AUTOPLAY && !session->autoplaying;
    switch (verb) {
    case DO_ACT: return act(session, command.action);
    case DO_UNDO: flow_seek(session, find_persons_move(session, -1), INFINITY); return true;
    case DO_REDO: redo(session); return true;
    case DO_FORWARD:
    case DO_BACK:
    case DO_FIRST:
    case DO_LAST: step(session, verb); break;
    case DO_AUTOPLAY: session->resting = 0; break;
    case DO_MISTAKE: go_to_mistake(session, command.action); break;
    case DO_REPLAY: look_back(session); break;
    case DO_REVIEW:
        look_back(session);
        session->reviewing = !session->reviewing;
        break;
    case DO_RESULT: return_to_result(session); break;
    case DO_HAND_OVER: guest_hand_over(session->guest, table_find_replaceable(session)); break;
    case DO_HINT: give_hint(session); break;
    case DO_ODDS: session->showing_odds = !session->showing_odds; break;
    case DO_PAUSE: session->paused = !session->paused; break;
    case DO_FASTER: change_speed(session, +1); break;
    case DO_SLOWER: change_speed(session, -1); break;
    case DO_MUTE:
        session->preferences.muted = !session->preferences.muted;
        session->due.remember = true;
        break;
    case DO_HELP: session->helping = true; break;
    default: break;
    }
    return false;
}

/* Closing Recreo keeps the seat, and going to the first screen gives it to the computer. */
static Leave leave_table(Session *session, Verb verb) {
    Guest *guest = session->guest;
    bool goes_home = verb == DO_MENU || (verb == DO_QUIT && session->preferences.quit_goes_home);
    if (verb == DO_AGAIN) guest_go_to_rematch(guest);
    if (verb == DO_MENU || (verb == DO_QUIT && guest->news.status == TABLE_OVER)) guest_leave(guest);
    if (goes_home) return LEAVE_TO_MENU;
    return verb == DO_QUIT ? LEAVE_TO_QUIT : LEAVE_NOT;
}

static Leave destination(Verb verb) {
    switch (verb) {
    case DO_QUIT: return LEAVE_TO_QUIT;
    case DO_AGAIN: return LEAVE_TO_REMATCH;
    case DO_MENU: return LEAVE_TO_MENU;
    default: return LEAVE_NOT;
    }
}

/* Any key ends the animation that is running. If none is, one with no other use ends the computer's rest, and
 * keeps a guard up. */
static void hurry(Session *session, Verb verb, bool was_guarded) {
    bool impatient = verb == DO_NOTHING || verb == DO_ACT || (verb >= DO_AGAIN && verb <= DO_MENU);
    if (session_is_moving(session) && verb != DO_MUTE)
        session->shown = INFINITY;
    else if (impatient)
        session->resting = 0;
    if (impatient && was_guarded && session->guard < QUIET_MS) session->guard = QUIET_MS;
}

Effects session_command(Session *session, Command command, Millis now) {
    /* A command is judged on what the player saw, and so before time passes: a key that was pressed while a
     * piece moved makes no move, even if that animation would have ended by now. */
    bool allowed = session_allows(session, command.verb);
    bool was_guarded = session_is_guarded(session), was_covered = flow_is_covered(session);
    Effects effects = flow_pass_time(session, now);
    effects.redraw = true;

    /* Passing time asks for a save only when the clock has made a move. The command was meant for the
     * position before that one. */
    bool came_too_late = effects.save && command.verb != DO_QUIT;
    if (came_too_late) allowed = false;
    if (session->hidden && !allowed) return flow_conclude(session, effects);
    if (allowed)
        effects.leave = session->guest ? leave_table(session, command.verb) : destination(command.verb);

    if (session->helping) {
        session->helping = false;
    } else {
        hurry(session, command.verb, was_guarded);
        if (allowed && obey(session, command)) effects.save = true;
    }
    if (!flow_is_covered(session)) session->clock_waits = false;
    if (!flow_is_covered(session) && was_covered) session_guard(session);
    return flow_conclude(session, effects);
}
